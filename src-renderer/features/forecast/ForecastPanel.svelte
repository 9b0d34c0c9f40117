<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { basisText, estimateText, USUAL_RUNS, type ForecastSubject } from '#shared/forecast.ts';
  import Ours from '#renderer/ui/Ours.svelte';
  import Assumptions from './Assumptions.svelte';
  import Balance from './Balance.svelte';
  import Casualties from './Casualties.svelte';
  import { forecasting } from './forecasting.svelte.ts';
  import OutcomeBar from './OutcomeBar.svelte';
  import Rounds from './Rounds.svelte';
  import SampleFight from './SampleFight.svelte';
  import WhatIfs from './WhatIfs.svelte';

  const {
    subject,
    terms,
    brief,
  }: { subject: ForecastSubject; terms: ResultOf<'forecast/terms'>; brief: boolean } = $props();

  const found = forecasting(() => ({ subject, runs: USUAL_RUNS, stamp: terms.stamp }));
  const frailest = $derived(found.value?.figures.toSorted((a, b) => b.down - a.down)[0]);
  let reading = $state(false);
</script>

<section
  class={['stack', { outdated: found.outdated && found.value }]}
  aria-label="Forecast"
  aria-busy={found.running}
>
  {#if terms.oversights.length > 0}<p class="notice">{terms.oversights.join(' ')}</p>{/if}
  <div class="grid" style:--column="280px">
    <div class="stack">
      {#if found.value}
        <p>
          <span class="figure accent">{estimateText(found.value.winRate)}</span>
          <span class="muted">to meet the goal ({basisText(found.value)})</span>
          {#if brief}<Ours why={terms.rulings.join(' ')} />{/if}
        </p>
        <OutcomeBar outcomes={found.value.outcomes} />
        {#if found.value.undecided >= 0.01}
          <small class="muted">
            {estimateText(found.value.undecided)} are still undecided after the last {found.value.roundWord},
            and count as failed.
          </small>
        {/if}
      {:else}
        <p class={found.error ? 'bad' : 'muted'}>{found.error ?? 'Playing the first fights…'}</p>
      {/if}
      <div class="row">
        {#if !brief}<button class="small" onclick={() => (reading = true)}>Read a sample fight</button>{/if}
        {#if found.running}
          <progress
            aria-label="Fights played"
            value={found.outdated ? 0 : (found.value?.runs ?? 0)}
            max={USUAL_RUNS}
          ></progress>
          <button class="small quiet" onclick={() => (found.stopped = true)}>Stop</button>
        {:else if found.stopped}
          <button class="small" onclick={() => (found.stopped = false)}>Go on forecasting</button>
        {:else if frailest && frailest.down > 0}
          <small class="muted">Most likely to fall: {frailest.name}, {estimateText(frailest.down)}</small>
        {/if}
      </div>
    </div>
    {#if terms.whatIfs.length > 0}
      <WhatIfs {subject} {terms} {brief} base={found.value?.winRate} stopped={found.stopped} />
    {/if}
  </div>
  {#if !brief && found.value}
    <div class="grid" style:--column="280px">
      <Casualties figures={found.value.figures} />
      <Rounds forecast={found.value} />
    </div>
    {#if terms.dials.length > 0}{#key terms.stamp}<Balance {subject} dials={terms.dials} />{/key}{/if}
    <Assumptions {terms} />
  {/if}
</section>

{#if reading}<SampleFight {subject} onclose={() => (reading = false)} />{/if}

<style>
  .outdated {
    opacity: 0.6;
  }
  .grid {
    align-items: start;
    column-gap: 24px;
  }
  .row {
    min-height: 24px;
  }
  progress {
    flex: 1;
    width: 60px;
    accent-color: var(--accent);
  }
</style>
