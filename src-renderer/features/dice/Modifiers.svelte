<!-- @component The tray's pool, itemised: each modifier can be ticked off, and the GM adds their own. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { signed } from '#shared/dice/code.ts';
  import { formatModifier, type Modifier } from '#shared/dice/pool.ts';
  import type { Check } from '#shared/dice/roll.ts';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import { BOOST_EFFECTS } from './boosts.ts';

  const { check, odds }: { check: Check; odds: ResultOf<'odds/check'> } = $props();

  const ADJUSTMENT = 'Adjustment';

  /** What the sheet gives as it now stands, then the GM's own. */
  const modifiers = $derived([
    ...odds.modifiers.filter(({ added }) => !added),
    ...check.pool.modifiers.filter(({ added }) => added),
  ]);
  const adjustment = $derived(
    modifiers.find(({ label }) => label === ADJUSTMENT) ?? { label: ADJUSTMENT, dice: 0, pips: 0 },
  );
  const summed = $derived(odds.mechanic.scores === 'total');

  function toggle(modifier: Modifier): void {
    tray.changePool({
      modifiers: modifiers.map((each) => (each === modifier ? { ...each, off: !each.off } : each)),
    });
  }

  function adjust(changes: Partial<Modifier>): void {
    tray.changePool({
      modifiers: [
        ...check.pool.modifiers.filter(({ label }) => label !== ADJUSTMENT),
        { ...adjustment, ...changes, added: true },
      ],
    });
  }

  function spend(id: string, count: number): void {
    tray.change({ spend: { ...check.spend, [id]: count } });
  }
</script>

<ul class="lines">
  {#each modifiers.filter(({ label }) => label !== ADJUSTMENT) as modifier, index (index)}
    <li class={{ muted: modifier.off }}>
      {#if index === 0}
        <span class="grow">{modifier.label}</span>
      {:else}
        <label class="grow">
          <input type="checkbox" checked={!modifier.off} onchange={() => toggle(modifier)} />{modifier.label}
        </label>
      {/if}
      <span class="nowrap">{formatModifier(modifier, { base: index === 0, summed })}</span>
    </li>
  {/each}
  <li>
    <span class="grow">Adjust</span>
    {#each odds.mechanic.adjusts as part (part)}
      <Stepper
        label={part}
        text="{signed(adjustment[part])}{part === 'dice' && summed ? 'D' : ''}"
        onlower={() => adjust({ [part]: adjustment[part] - 1 })}
        onraise={() => adjust({ [part]: adjustment[part] + 1 })}
      />
    {/each}
  </li>
  {#each odds.boosts as { id, name, effect, limit, balance } (id)}
    {const count = $derived(check.spend?.[id] ?? 0)}
    <li>
      <span class="grow" title={BOOST_EFFECTS[effect]}>
        {name}
        <small class="muted">{balance === null ? '' : `(${balance})`}</small>
      </span>
      <Stepper
        label={name}
        text={count}
        onlower={count > 0 && (() => spend(id, count - 1))}
        onraise={count < (limit ?? 100) && (() => spend(id, count + 1))}
      />
    </li>
  {/each}
  <li>
    <b class="grow">Pool</b>
    <b>{odds.code}</b>
  </li>
</ul>

<style>
  li {
    gap: 4px;
    padding: 3px 0;
  }
  li :global(.stepper > span) {
    min-width: 2.1em;
  }
  li :global(.stepper button) {
    width: 22px;
  }
  input {
    margin: 0;
  }
</style>
