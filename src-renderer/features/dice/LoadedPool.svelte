<!-- @component The roll that is ready in the tray: its working, its chance and its Roll button. -->
<script lang="ts">
  import { formatChance, formatGoal } from '#shared/dice/chance.ts';
  import type { Check } from '#shared/dice/roll.ts';
  import { dotted } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Ours from '#renderer/ui/Ours.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import Bars from '../odds/Bars.svelte';
  import DifficultyField from '../odds/DifficultyField.svelte';
  import Modifiers from './Modifiers.svelte';
  import PoolMenu from './PoolMenu.svelte';
  import { REAL_DICE_HINT } from './real-dice.ts';
  import { rollTray } from './rolling.ts';

  const { check }: { check: Check } = $props();

  const preview = live('odds/check', () => check);
</script>

<section aria-label="Pool">
  {#if preview.value}
    {const odds = $derived(preview.value)}
    {const { scores, difficulties, inferred } = $derived(odds.mechanic)}
    <header>
      <h3 class="grow">{odds.title} <Ours why={inferred} /></h3>
      <PoolMenu {check} {odds} />
    </header>
    <Modifiers {check} {odds} />
    {#if check.against}
      {const against = $derived(check.against)}
      <p>Against <b>{odds.rival}</b></p>
      <label>
        <input
          type="checkbox"
          checked={against.passive}
          onchange={() => tray.change({ against: { ...against, passive: !against.passive } })}
        />
        They defend, and win a tie
      </label>
    {:else if scores !== 'margin'}
      <DifficultyField
        optional
        named={difficulties}
        value={odds.difficulty}
        onchange={(difficulty) => tray.change({ difficulty })}
      />
    {/if}
    <Bars bars={odds.bars} from={odds.needed} height={44} />
    <p class="chance" aria-live="polite">
      {#if odds.chance === null || odds.needed === null}
        <span class="figure">{odds.mean.toFixed(1)}</span> on average
      {:else}
        <span class="figure accent">{formatChance(odds.chance)}</span>
        {dotted([
          check.against ? 'to win' : formatGoal(scores, odds.needed),
          odds.tie !== null && `${formatChance(odds.tie)} to tie`,
          odds.critical !== null && `${formatChance(odds.critical)} critical`,
        ])}
      {/if}
    </p>
    {#if odds.empty}<p class="notice">No dice are left, so the roll scores nothing.</p>{/if}
    {#each odds.problems as problem (problem)}<p class="notice bad">{problem}</p>{/each}
    <form onsubmit={rollTray}>
      <input
        class="grow"
        aria-label="Real dice"
        placeholder={check.against ? 'Real dice: 5 4 vs 2 6' : 'Real dice: 5 4 6, or =15'}
        title={REAL_DICE_HINT}
        bind:value={tray.realDice}
      />
      <button class="primary">{tray.realDice.trim() ? 'Enter' : 'Roll'}</button>
    </form>
    {#if odds.grades.length > 0}
      <details>
        <summary class="muted"><small>Chance of each grade</small></summary>
        <ul class="lines">
          {#each odds.grades.toReversed() as { name, success, chance }, index (index)}
            <li><span class="grow">{name} {success ? 'success' : 'failure'}</span>{formatChance(chance)}</li>
          {/each}
        </ul>
      </details>
    {/if}
  {:else if preview.error}
    <p class="bad" role="alert">{preview.error}</p>
    <button type="button" class="small" onclick={() => tray.empty()}>Empty the tray</button>
  {/if}
</section>

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    padding: 6px 10px 10px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--page);
  }
  header,
  form {
    display: flex;
    align-items: center;
    gap: 6px;
  }
  li {
    padding: 1px 0;
  }
  .chance {
    color: var(--muted);
  }
  .figure:not(.accent) {
    color: var(--ink);
  }
</style>
