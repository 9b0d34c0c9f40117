<!-- @component A chart of every score's chance. Bars from `from` up are lit; `beside` stands next to them in grey. -->
<script lang="ts">
  import type { Bar } from '#main/rules/odds/bars.ts';
  import { formatChance } from '#shared/dice/chance.ts';

  interface Props {
    bars: readonly Bar[];
    beside?: readonly Bar[];
    from?: number | null;
    height: number;
    /** Writes the scores underneath. */
    axis?: boolean;
  }
  const { bars, beside = [], from = null, height, axis = false }: Props = $props();

  const peak = $derived(Math.max(...[...bars, ...beside].map(({ chance }) => chance)));
  const every = $derived(bars.length > 40 ? 5 : bars.length > 20 ? 2 : 1);
  const tall = (bar: Bar): string => (bar.chance > 0 ? `max(1px, ${(bar.chance / peak) * 100}%)` : '0');
</script>

<div
  class={['bars', { axis }]}
  style:height="{height}px"
  role="img"
  aria-label="The chance of each score from {bars[0]?.from} to {bars.at(-1)?.to}"
>
  {#each bars as bar, index (bar.from)}
    {const other = $derived(beside[index])}
    <div
      class="column"
      title="{bar.from === bar.to ? bar.from : `${bar.from} to ${bar.to}`}: {formatChance(
        bar.chance,
        1,
      )}. At least {bar.from}: {formatChance(bar.atLeast, 1)}"
    >
      <div class={['bar', { lit: from === null || bar.to >= from }]} style:height={tall(bar)}></div>
      {#if other}<div class="bar other" style:height={tall(other)}></div>{/if}
      {#if axis && Math.floor(bar.from / (bar.to - bar.from + 1)) % every === 0}<small class="muted">
          {String(bar.from).replace('-', '−')}
        </small>{/if}
    </div>
  {/each}
</div>

<style>
  .bars {
    display: flex;
    justify-content: center;
    gap: 1px;
  }
  .axis {
    margin-bottom: 18px;
  }
  .column {
    position: relative;
    display: flex;
    flex: 1;
    align-items: end;
    max-width: 64px;
  }
  .column:hover {
    background: var(--hover);
  }
  .bar {
    flex: 1;
    border-radius: 2px 2px 0 0;
    background: color-mix(in srgb, var(--line-strong) 40%, transparent);
  }
  .lit {
    background: var(--accent);
  }
  .other {
    background: var(--line-strong);
  }
  small {
    position: absolute;
    top: 100%;
    left: 50%;
    translate: -50%;
    white-space: nowrap;
  }
</style>
