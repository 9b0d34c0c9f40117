<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import { addEncounter } from './encounter.ts';
  import RunButton from './RunButton.svelte';

  const { missionId }: { missionId: number } = $props();

  const query = live('encounters/list', () => ({ missionId }));
</script>

<Card title="Encounters">
  {#snippet actions()}<button class="small" onclick={() => addEncounter({ missionId })}>
      New encounter
    </button>{/snippet}
  <ul class="lines">
    {#each query.value ?? [] as encounter (encounter.id)}
      <li>
        <a href="#/encounters/{encounter.id}">{encounter.name}</a>
        <span class="grow muted">{encounter.result}</span>
        <RunButton {encounter} small />
      </li>
    {/each}
  </ul>
</Card>
