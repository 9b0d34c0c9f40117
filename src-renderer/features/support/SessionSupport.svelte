<!-- @component A session's requests. What is ruled on or called here counts in that session, once it has started. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Allowance from './Allowance.svelte';
  import Requests from './Requests.svelte';

  const { session }: { session: { id: number; missionId: number | null } } = $props();

  const options = live('support/options', () => ({ sessionId: session.id }));
  const mission = $derived(
    options.value?.missions.find(({ id }) => id === (options.value?.currentMissionId ?? session.missionId)),
  );
</script>

{#if mission}<Allowance missionId={mission.id} missionName={mission.name} />{/if}
<Requests sessionId={session.id} />
