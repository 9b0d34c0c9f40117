<!-- @component The round, and the turns still to come in it. -->
<script lang="ts">
  import type { FigureView, Turn } from '#shared/fight.ts';

  interface Props {
    round: number;
    order: Turn[];
    figures: FigureView[];
    sides: { players: boolean }[];
  }
  const { round, order, figures, sides }: Props = $props();

  const MOST = 12;
  const byIndex = $derived(new Map(figures.map((figure) => [figure.who, figure])));
</script>

<ol class="row" aria-label="Turn order">
  <li class="round">Round {round}</li>
  {#each order.slice(0, MOST) as { who, note }, at (at)}
    {const figure = $derived(byIndex.get(who))}
    <li class={['turn', { own: figure && sides[figure.side]?.players, next: at === 0 }]}>
      {figure?.name} <span class="muted">{note}</span>
    </li>
  {/each}
  {#if order.length > MOST}<li class="muted">and {order.length - MOST} more</li>{/if}
</ol>

<style>
  ol {
    gap: 0.3em;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  .round {
    margin-right: 0.3em;
    font: 600 1.5em/1 var(--display);
  }
  .turn {
    padding: 0 0.5em;
    border: 1px solid var(--line);
    border-left: 0.25em solid var(--bad);
    border-radius: 4px;
    background: var(--card);
    font-size: 0.93em;
  }
  .own {
    border-left-color: var(--good);
  }
  .next {
    font-weight: 600;
  }
</style>
