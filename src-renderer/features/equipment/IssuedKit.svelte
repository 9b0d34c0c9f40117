<!-- @component What is out on loan for a mission, beyond what its kit table shows. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import AcquireDialog from './AcquireDialog.svelte';
  import LoanPill from './LoanPill.svelte';

  const { missionId }: { missionId: number } = $props();

  const issued = live('equipment/issued', () => ({ missionId }));
  const kit = live('support/kit', () => ({ missionId }));
  const inTable = $derived(
    new Set(
      kit.value?.slots.flatMap(({ cells }) => cells.flatMap(({ stacks }) => stacks.map(({ id }) => id))),
    ),
  );
  const byHolder = $derived(
    Map.groupBy(issued.value?.filter(({ id }) => !inTable.has(id)) ?? [], ({ holderId }) => holderId),
  );
  let issuing = $state(false);
</script>

<Card title="Issued kit">
  {#snippet actions()}
    {#if issued.value?.length}
      <button class="small" onclick={() => run('equipment/recallMissionKit', { missionId })}>
        Recall all
      </button>
    {/if}
    <button class="small" onclick={() => (issuing = true)}>Issue an item</button>
  {/snippet}
  <ul class="lines">
    {#each byHolder as [holderId, stacks] (holderId)}
      <li>
        <b>{stacks[0]?.holderName}</b>
        <div class="row grow">
          {#each stacks as { id, label } (id)}<LoanPill {id} {label} />{/each}
        </div>
      </li>
    {/each}
  </ul>
  {#if byHolder.size === 0}<p class="muted">
      Nothing {inTable.size > 0 ? 'else ' : ''}is on loan for this mission. What you issue costs nothing, and
      can be recalled.
    </p>{/if}
</Card>

{#if issuing}<AcquireDialog start={{ how: 'issue', missionId }} onclose={() => (issuing = false)} />{/if}

<style>
  b {
    width: 130px;
  }
</style>
