<!-- @component The round, and the turns still to come in it. -->
<script lang="ts">
  import type { FigureView, Turn } from '#shared/fight.ts';
  import { capitalised } from '#shared/wording.ts';

  interface Props {
    round: number;
    roundWord: string;
    order: Turn[];
    acting: number | null;
    /** Otherwise it keeps to one line, so that what is under it never moves. */
    wrap?: boolean;
    figures: FigureView[];
    sides: { players: boolean }[];
  }
  const { round, roundWord, order, acting, wrap = false, figures, sides }: Props = $props();

  const MOST = 12;
  const turns = $derived(
    acting === null || order[0]?.who === acting ? order : [{ who: acting, note: 'now' }, ...order],
  );
  const byIndex = $derived(new Map(figures.map((figure) => [figure.who, figure])));
</script>

<ol class={['row', { wrap }]} aria-label="Turn order">
  <li class="round">{capitalised(roundWord)} {round}</li>
  {#each turns.slice(0, MOST) as { who, note }, at (at)}
    {const figure = $derived(byIndex.get(who))}
    <li class={['turn', { own: figure && sides[figure.side]?.players, now: at === 0 && who === acting }]}>
      <span class="name ellipsis">{figure?.name}</span> <span class="muted">{note}</span>
    </li>
  {/each}
  {#if turns.length > MOST}<li class="muted">and {turns.length - MOST} more</li>{/if}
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
    border-left: 0.25em solid var(--line-strong);
    border-radius: 4px;
    background: var(--card);
    font-size: 0.93em;
  }
  .name {
    display: inline-block;
    max-width: 12em;
    vertical-align: bottom;
  }
  .own {
    border-left-color: var(--good);
  }
  ol:not(.wrap) {
    flex-wrap: nowrap;
    overflow: hidden;
    white-space: nowrap;
    mask-image: linear-gradient(to left, transparent, #000 3em);
  }
  .now {
    background: var(--accent-wash);
    font-weight: 600;
  }
</style>
