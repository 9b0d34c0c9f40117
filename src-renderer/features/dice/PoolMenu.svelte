<!-- @component The rarer things to do with the tray's roll: oppose it, help it, halve or double it. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import type { Modifier } from '#shared/dice/pool.ts';
  import type { Check } from '#shared/dice/roll.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import PoolPicker, { type Picked } from '../odds/PoolPicker.svelte';
  import { readRealDice } from './real-dice.ts';

  const { check, odds }: { check: Check; odds: ResultOf<'odds/check'> } = $props();

  const rules = live('dice/rules');
  let asking = $state<'opponent' | 'helper' | null>(null);
  let picked = $state.raw<Picked | null>(null);
  const form = draft(
    () => ['helper', check.characterId, check.pool.label],
    () => ({ realDice: '' }),
  );

  const helpDifficulty = $derived(rules.value?.helpDifficulty ?? null);
  const scalable = $derived(odds.mechanic.adjusts.length > 1);
  const others = $derived(
    check.pool.formula ? [] : (rules.value?.mechanics ?? []).filter(({ id }) => id !== odds.mechanic.id),
  );

  function add(...more: Modifier[]): void {
    tray.changePool({
      modifiers: [...check.pool.modifiers, ...more.map((each) => ({ ...each, added: true }))],
    });
  }

  async function confirm(): Promise<void> {
    if (!picked) return;
    if (asking === 'opponent') {
      tray.change({ against: { ...picked, passive: true } });
    } else {
      const real = readRealDice(form.realDice);
      const lent =
        real === null ? undefined : await spend(form, run('dice/help', { ...picked, real }, { quiet: true }));
      if (!lent) return;
      add(...lent);
    }
    asking = null;
  }
</script>

<Menu
  small
  label="More ways to roll"
  items={[
    check.against
      ? { label: 'Stop opposing it', run: () => tray.change({ against: null }) }
      : { label: 'Oppose it…', run: () => (asking = 'opponent') },
    helpDifficulty !== null && { label: 'Add a helper…', run: () => (asking = 'helper') },
    scalable && {
      label: 'Halve the dice',
      run: () => add({ label: 'Halved', dice: 0, pips: 0, scale: 'halve' }),
    },
    scalable && {
      label: 'Double the dice',
      run: () => add({ label: 'Doubled', dice: 0, pips: 0, scale: 'double' }),
    },
    odds.mechanic.mayKeepOnOne && {
      label: check.keepOnOne ? 'On a Wild 1, drop the best die' : 'On a Wild 1, take the complication',
      run: () => tray.change({ keepOnOne: !check.keepOnOne }),
    },
    ...others
      .filter(({ scores }) => scores === odds.mechanic.scores)
      .map(({ id, name }) => ({ label: `Roll as: ${name}`, run: () => tray.changePool({ mechanic: id }) })),
    { label: 'Empty the tray', run: () => tray.empty() },
  ]}
/>

{#if asking}
  <Dialog
    draft={asking === 'helper' ? form : []}
    title={asking === 'opponent' ? 'Who opposes it?' : 'Who helps?'}
    confirm={asking === 'opponent' ? 'Oppose' : 'Roll to help'}
    disabled={!picked}
    onsubmit={confirm}
    onclose={() => (asking = null)}
  >
    <PoolPicker
      label={asking === 'opponent' ? 'Opponent' : 'Helper'}
      prefer={check.pool.label}
      onpick={(next) => (picked = next)}
    />
    {#if asking === 'helper'}
      <p class="muted">
        They roll against {helpDifficulty}, and lend a die for each grade of success, up to as many as they
        rolled.
      </p>
      <label class="field">
        <span>Real dice, if they rolled their own</span><input bind:value={form.realDice} />
      </label>
    {/if}
  </Dialog>
{/if}
