<script lang="ts">
  import type { FightView } from '#shared/fight.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import FightBoard from './FightBoard.svelte';

  const { id, opening }: { id: number; opening: FightView | null } = $props();
</script>

{#if opening?.board && opening.board.places.length > 0}
  {const board = $derived(opening.board)}
  <Card title="The board">
    {#snippet actions()}<a class="button small" href="#/print/boards?ids={id}">
        Print with its roster
      </a>{/snippet}
    <FightBoard
      board={{ ...board, facts: [], tools: board.tools.filter(({ terrain }) => terrain) }}
      interventions={opening.interventions}
      onintervene={(choice) => run('encounters/editBoard', { id, choice }, { quiet: true })}
    />
  </Card>
{/if}
