<!-- @component The support that can be called in an encounter, which comes from its mission. -->
<script lang="ts">
  import type { EncounterSummary } from '#main/campaign/encounters/summary.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import Allowance from '../support/Allowance.svelte';
  import Requests from '../support/Requests.svelte';

  const { encounter }: { encounter: Pick<EncounterSummary, 'id' | 'name' | 'missionId'> } = $props();

  const { id, name, missionId } = $derived(encounter);

  async function startMission(): Promise<void> {
    const mission = await run('missions/create', { name }, { quiet: true });
    if (!mission) return;
    await run('encounters/edit', { id, changes: { missionId: mission.id } }, { quiet: true });
    await run('missions/start', { id: mission.id }, { quiet: true });
  }
</script>

{#if missionId === null}
  <Empty
    title="No mission yet"
    text="Support comes out of a mission’s allowance. Start one for this encounter, or choose its mission at the foot of Set-up."
  >
    <button class="primary" onclick={startMission}>Start a mission for it</button>
  </Empty>
{:else}
  <p class="muted">
    Whatever is granted here can be called on a pilot’s turn, even in a fight under way. Calls are entered
    against their requests when the fight is finished.
  </p>
  <Allowance {missionId} />
  <Requests {missionId} />
{/if}
