<script lang="ts">
  import { X } from 'lucide';
  import type { WhatIfOffer } from '#main/campaign/forecast/what-ifs.ts';
  import { signed } from '#shared/dice/code.ts';
  import { basisText, estimateText, type ForecastSubject, type WhatIf } from '#shared/forecast.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import InPlace from '#renderer/ui/InPlace.svelte';
  import { forecasting } from './forecasting.svelte.ts';

  interface Props {
    subject: ForecastSubject;
    offer: WhatIfOffer;
    stamp: string;
    base: number | undefined;
    stopped: boolean;
    onremove?: () => void;
  }
  const { subject, offer, stamp, base, stopped, onremove }: Props = $props();

  /** Enough for about ±2. */
  const RUNS = 2500;

  let typed = $state<number | null>(null);
  const whatIf = $derived(typed === null ? offer.whatIf : ({ ...offer.whatIf, value: typed } as WhatIf));
  const found = forecasting(() => ({ subject: { ...subject, whatIf }, runs: RUNS, stamp }));
  $effect(() => void (found.stopped = stopped));

  const gain = $derived(
    found.value && base !== undefined ? Math.round(found.value.winRate * 100) - Math.round(base * 100) : 0,
  );
</script>

<li aria-busy={found.running}>
  <span class="grow">{offer.label}</span>
  {#if offer.range && 'value' in whatIf}
    <InPlace
      type="number"
      required
      aria-label={offer.label}
      {...offer.range}
      value={Number(whatIf.value)}
      save={(text) => () => (typed = Number(text))}
    />
  {/if}
  {#if found.error}
    <small class="bad">{found.error}</small>
  {:else if found.value && !found.outdated}
    {#if gain !== 0}<small class={gain > 0 ? 'good' : 'bad'}>{signed(gain)}</small>{/if}
    <b title={basisText(found.value)}>{estimateText(found.value.winRate)}</b>
  {:else}
    <span class="muted">…</span>
  {/if}
  {#if onremove}<button class="small quiet" aria-label="Remove {offer.label}" onclick={onremove}>
      <Icon of={X} size={12} />
    </button>{/if}
</li>

<style>
  li :global(input) {
    min-height: 24px;
    padding-block: 0;
  }
  b {
    min-width: 2.6em;
    text-align: right;
  }
</style>
