<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { counted, listed } from '#shared/wording.ts';

  const { terms }: { terms: ResultOf<'forecast/terms'> } = $props();

  const byTactic = $derived([...Map.groupBy(terms.tactics, ({ tactic }) => tactic.name)]);
</script>

<div class="muted">
  <p>These are the chances of {terms.side}, with everyone as they stand now.</p>
  {#each byTactic as [tactic, sides] (tactic)}
    <p>
      <b>{byTactic.length > 1 ? listed(sides.map(({ side }) => side)) : 'Tactic'}: {tactic}.</b>
      {sides[0]?.tactic.summary}
    </p>
  {/each}
  {#if terms.rulings.length > 0}
    <details>
      <summary>
        It rests on {counted(terms.rulings.length, 'unofficial rule')}, where the game prints none
      </summary>
      <ul>
        {#each terms.rulings as ruling (ruling)}<li>{ruling}</li>{/each}
      </ul>
    </details>
  {/if}
</div>

<style>
  div {
    font-size: 13px;
  }
  summary {
    cursor: pointer;
  }
  ul {
    margin: 2px 0 0;
  }
</style>
