<script lang="ts">
  import { keptDrafts } from '../api/kept-drafts.svelte.ts';
  import { live } from '../api/live.svelte.ts';
  import Loaded from '../ui/Loaded.svelte';
  import Shell from './Shell.svelte';

  const about = live('campaign/get');
  let hasDrafts = $state(false);
  void keptDrafts()
    .load()
    .then(() => (hasDrafts = true));
</script>

{#if hasDrafts}
  <Loaded query={about}>
    {#snippet children(about)}<Shell {about} />{/snippet}
  </Loaded>
{/if}
