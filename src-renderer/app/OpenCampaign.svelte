<script lang="ts">
  import { live } from '../api/live.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Shell from './Shell.svelte';

  const about = live('campaign/get');
</script>

<Loaded query={about}>
  {#snippet children(about)}<Shell {about} />{/snippet}
</Loaded>
