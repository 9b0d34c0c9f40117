<script lang="ts">
  import { estimateText, type Forecast } from '#shared/forecast.ts';

  const { outcomes }: { outcomes: Forecast['outcomes'] } = $props();

  const parts = [
    { id: 'unscathed', name: 'nobody down', colour: 'var(--good)' },
    { id: 'withLosses', name: 'with losses', colour: 'light-dark(#dd9a3c, #f0a05a)' },
    { id: 'failed', name: 'fail', colour: 'var(--line-strong)' },
    { id: 'wipedOut', name: 'wiped out', colour: 'var(--bad)' },
  ] as const;
</script>

<div>
  <div class="bar">
    {#each parts as { id, colour } (id)}<span style:flex-grow={outcomes[id]} style:background={colour}
      ></span>{/each}
  </div>
  <div class="row legend">
    {#each parts as { id, name, colour } (id)}
      <small class="muted nowrap"><i style:background={colour}></i>{name} {estimateText(outcomes[id])}</small>
    {/each}
  </div>
</div>

<style>
  .bar {
    display: flex;
    height: 14px;
    overflow: hidden;
    border-radius: 4px;
  }
  .legend {
    justify-content: space-between;
    row-gap: 0;
    margin-top: 4px;
  }
  i {
    display: inline-block;
    width: 8px;
    height: 8px;
    margin-right: 4px;
    border-radius: 2px;
  }
</style>
