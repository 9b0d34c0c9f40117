<!-- @component One saved roll, with whatever can still be done about it. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { signed } from '#shared/dice/code.ts';
  import type { Boost } from '#shared/dice/rules.ts';
  import { dotted } from '#shared/wording.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { askForText } from '#renderer/ui/question.svelte.ts';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import ShowButton from '../player-screen/ShowButton.svelte';
  import Faces from './Faces.svelte';
  import { readRealDice } from './real-dice.ts';

  const { roll, latest }: { roll: ResultOf<'dice/recent'>[number]; latest: boolean } = $props();

  const EVENTS = { fumble: 'Wild 1', complication: 'Complication', critical: 'Critical' };
  const { id, request, result } = $derived(roll);
  const remarks = $derived(
    dotted([
      result.grade && `${result.grade} ${result.outcome} (${signed(result.margin ?? 0)})`,
      result.event && EVENTS[result.event],
    ]),
  );

  /** Someone who rolled real dice rerolls them too. */
  async function spend({ id: boost, effect }: Boost): Promise<void> {
    const byHand = effect === 'reroll' && roll.real;
    const typed = byHand
      ? await askForText({ key: ['reroll', id], title: 'Reroll', label: 'The new dice', confirm: 'Enter' })
      : '';
    const real = typed === undefined ? null : readRealDice(typed);
    if (real !== null) await run('dice/spendAfter', { id, boost, real });
  }
</script>

<li>
  <div class="line">
    <button
      class="again"
      title="Put it back in the tray"
      onclick={() => tray.load({ ...request, spend: {} })}
    >
      {roll.title}
    </button>
    <small class={['nowrap', { good: result.outcome === 'success', bad: result.outcome === 'failure' }]}>
      {result.verdict}
    </small>
    {#if latest}<ShowButton icon shown={{ kind: 'roll', id }} />{/if}
  </div>
  <div class="line">
    {#if result.faces.length > 0}
      <Faces faces={result.faces} pips={result.pips} />
    {:else}
      <span class="muted">{result.code}</span>
    {/if}
    <span class="figure">{result.figure}</span>
  </div>
  {#if result.rival}
    <div class="line muted">
      <Faces faces={result.rival.faces} pips={result.rival.pips} />
      <span class="nowrap">against {result.rival.figure}</span>
    </div>
  {/if}
  {#if remarks}<small class={result.event ? 'accent' : 'muted'}>{remarks}</small>{/if}
  {#if roll.mayChoose || roll.boosts.length > 0}
    <div class="row">
      {#if roll.mayChoose}
        {const keep = $derived(result.event === 'fumble')}
        <button class="small" onclick={() => run('dice/chooseOnOne', { id, keep }, { quiet: true })}>
          {keep ? 'Take a complication instead' : 'Drop the best die instead'}
        </button>
      {/if}
      {#each roll.boosts as boost (boost.id)}
        <button class="small" onclick={() => spend(boost)}>
          {boost.name}: {boost.effect === 'reroll' ? 'reroll' : 'difficulty −1'}
        </button>
      {/each}
    </div>
  {/if}
</li>

<style>
  li {
    display: grid;
    gap: 3px;
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  .line {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 8px;
  }
  .again {
    min-height: 0;
    padding: 0;
    border: 0;
    background: none;
    font-weight: 400;
    overflow-wrap: anywhere;
    text-align: left;
    white-space: normal;
  }
  .again:hover {
    color: var(--accent);
  }
</style>
