<!-- @component How long the fight lasts, and what it uses up. -->
<script lang="ts">
  import { estimateText, type Forecast } from '#shared/forecast.ts';

  const { forecast }: { forecast: Forecast } = $props();

  /** The last one fight in a hundred would stretch the chart to nothing. */
  const rounds = $derived.by(() => {
    let ended = 0;
    return forecast.rounds.slice(0, 1 + forecast.rounds.findIndex((chance) => (ended += chance) >= 0.99));
  });
  const tallest = $derived(Math.max(...rounds));
  const labelEvery = $derived(rounds.length > 16 ? 5 : 1);
</script>

<div>
  <small class="muted">The {forecast.roundWord} that it ends in</small>
  <div
    class="chart"
    role="img"
    aria-label="Half of the fights are over by {forecast.roundWord} {forecast.usualRounds}"
  >
    {#each rounds as chance, at (at)}
      <div title="In {forecast.roundWord} {at + 1}: {estimateText(chance)}">
        <span class={{ usual: at + 1 === forecast.usualRounds }} style:height="{(chance / tallest) * 54}px"
        ></span>
        <small class="muted">{(at + 1) % labelEvery === 0 ? at + 1 : ''}</small>
      </div>
    {/each}
  </div>
  <ul class="lines">
    {#each forecast.averages as { name, value } (name)}
      <li><span class="grow">{name}, on average</span><b>{value.toFixed(1)}</b></li>
    {/each}
  </ul>
</div>

<style>
  .chart {
    display: flex;
    align-items: end;
    gap: 2px;
    height: 76px;
    margin-bottom: 4px;
  }
  .chart div {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-items: center;
    min-width: 0;
  }
  .chart span {
    width: 100%;
    border-radius: 3px 3px 0 0;
    background: var(--line-strong);
  }
  .chart .usual {
    background: var(--accent);
  }
  .chart small {
    height: 17px;
    white-space: nowrap;
  }
</style>
