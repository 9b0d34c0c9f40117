<script lang="ts">
  import type { Board } from '#shared/board.ts';
  import { statusName, type PlayersFightView } from '#shared/fight.ts';
  import { dotted } from '#shared/wording.ts';
  import BoardView from '../board/BoardView.svelte';
  import TurnOrder from '../encounters/TurnOrder.svelte';

  const { fight }: { fight: PlayersFightView } = $props();

  const board = $derived(fight.board as Board | null);
</script>

<TurnOrder
  wrap
  acting={fight.acting}
  round={fight.round}
  roundWord={fight.roundWord}
  order={fight.order}
  figures={fight.figures}
  sides={fight.sides}
/>
{#if fight.outcome}<p class="notice">{fight.outcome}</p>{/if}
<div class={['field-of-play', { mapped: board?.places.length }]}>
  {#if board}<BoardView {board} acting={fight.acting} />{/if}
  <div class="sides">
    {#each Map.groupBy(fight.figures, ({ side }) => side) as [side, figures] (side)}
      <section>
        <h2>{fight.sides[side]?.name}</h2>
        {#each figures as { who, name, status, tags, stats } (who)}
          <p class={{ acting: who === fight.acting, muted: status !== 'active' }}>
            <b>{name}</b>
            <span class={{ accent: status === 'active' }}>
              {dotted([status !== 'active' && statusName(status), ...(status === 'dead' ? [] : tags)])}
            </span>
            {#if status === 'active' && !board}<small class="muted">
                {dotted(stats.map((stat) => `${stat.name} ${stat.text}`))}
              </small>{/if}
          </p>
        {/each}
      </section>
    {/each}
  </div>
</div>

<style>
  .field-of-play {
    display: grid;
    flex: 1;
    align-content: start;
    gap: 1em;
  }
  .mapped {
    grid-template-columns: 3fr 1fr;
    align-items: start;
    font-size: 0.7em;
  }
  .sides {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(12em, 1fr));
    align-content: start;
    gap: 1em;
  }
  h2 {
    font-size: 1.2em;
  }
  section p {
    padding: 0.15em 0.4em;
    border-top: 1px solid var(--line);
  }
  small {
    display: block;
    font-size: 0.65em;
  }
  .acting {
    background: var(--accent-wash);
  }
</style>
