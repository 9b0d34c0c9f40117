<!-- @component Every side and its figures, as they stand. A figure opens to be changed. -->
<script lang="ts">
  import { statusName } from '#shared/fight.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import type { Options, Play, TrackedFight } from '../encounter.ts';
  import FigureDialog from './FigureDialog.svelte';
  import SideDialog from './SideDialog.svelte';

  const { id, fight, options, play }: { id: number; fight: TrackedFight; options: Options; play: Play } =
    $props();

  const over = $derived(fight.result !== null);
  const { selfPlaying } = $derived(fight.control);
  let opened = $state<{ who: number } | { side: number } | null>(null);

  function setSelfPlaying(side: number, on: boolean): void {
    const others = selfPlaying.filter((other) => other !== side);
    void run(
      'fights/setControl',
      { id, control: { selfPlaying: on ? [...others, side] : others } },
      { quiet: true },
    );
  }
</script>

{#each fight.sides as { name }, side (side)}
  <Card title={name}>
    {#snippet actions()}
      {#if !over}
        <label>
          <input
            type="checkbox"
            bind:checked={() => selfPlaying.includes(side), (on) => setSelfPlaying(side, on)}
          /><small>Plays itself</small>
        </label>
        <button class="small quiet" aria-label="Orders for {name}" onclick={() => (opened = { side })}>
          Orders
        </button>
      {/if}
    {/snippet}
    <div class="figures">
      {#each fight.figures.filter((figure) => figure.side === side) as { who, name, status, tags, stats } (who)}
        <button
          class={['figure-line', { out: status !== 'active', acting: who === fight.question?.who }]}
          disabled={over}
          onclick={() => (opened = { who })}
        >
          <span class="row">
            <b>{name}</b>
            {#if status !== 'active'}<span class={['pill', { bad: status === 'dead' || status === 'down' }]}>
                {statusName(status)}
              </span>{/if}
            {#each status === 'dead' || status === 'removed' ? [] : tags as tag, at (at)}<span
                class="pill accent"
              >
                {tag}
              </span>{/each}
          </span>
          {#if status === 'active'}<small class="row stats">
              {#each stats as stat, at (at)}<span>
                  <span class="muted">{stat.name}</span>
                  {stat.text}
                </span>{/each}
            </small>{/if}
        </button>
      {/each}
    </div>
  </Card>
{/each}

{#if opened && 'who' in opened}
  <FigureDialog {id} {fight} who={opened.who} {play} onclose={() => (opened = null)} />
{:else if opened}
  <SideDialog {id} {fight} index={opened.side} {options} {play} onclose={() => (opened = null)} />
{/if}

<style>
  .figures {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 240px), 1fr));
  }
  .figure-line {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-content: start;
    gap: 0;
    width: 100%;
    min-height: 0;
    padding: 3px 6px;
    border-width: 1px 0 0;
    border-radius: 0;
    font-weight: 400;
    line-height: 1.2;
    text-align: left;
    white-space: normal;
    opacity: 1;
    content-visibility: auto;
    contain-intrinsic-size: auto 40px;
  }
  .figure-line .row {
    gap: 2px 4px;
  }
  .figure-line .stats {
    gap: 0 9px;
  }
  .out b {
    color: var(--muted);
    font-weight: 400;
  }
  .acting {
    box-shadow: inset 3px 0 var(--accent);
    background: var(--hover);
  }
  label {
    gap: 0;
  }
</style>
