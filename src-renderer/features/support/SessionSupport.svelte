<!-- @component A session's requests. What is asked, ruled on or called here counts in that session. -->
<script lang="ts">
  import Allowance from './Allowance.svelte';
  import Requests from './Requests.svelte';

  const { session }: { session: { id: number; missionId: number | null } } = $props();
</script>

{#if session.missionId !== null}<Allowance missionId={session.missionId} />{/if}
<Requests sessionId={session.id} />
