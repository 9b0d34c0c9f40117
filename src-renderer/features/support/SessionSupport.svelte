<!-- @component A session's requests. What is asked, ruled on or called here counts in that session. -->
<script lang="ts">
  import Requests from './Requests.svelte';

  const { session }: { session: { id: number } } = $props();
</script>

<Requests sessionId={session.id} />
