<!-- @component A roll: its working, what can be spent on it, and the campaign's dice or real ones. -->
<script lang="ts">
  import { formatChance } from '#shared/dice/chance.ts';
  import { workingOf } from '#shared/dice/pool.ts';
  import { rollInputSchema, type FightLine, type RollQuestion } from '#shared/fight.ts';
  import { dotted } from '#shared/wording.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import { readRealDice, REAL_DICE_HINT } from '../../dice/real-dice.ts';
  import type { Play } from '../encounter.ts';
  import { takeIdleFocus } from './answering.svelte.ts';
  import { BOOST_EFFECTS } from '../../dice/boosts.ts';

  interface Props {
    id: number;
    position: string;
    question: RollQuestion;
    /** What it came to the first time, if the GM has gone back to it. Only then can a reroll be bought. */
    before: FightLine | null;
    play: Play;
  }
  const { id, position, question, before, play }: Props = $props();

  const form = draft(
    () => ['fight-roll', id, position],
    () => ({ typed: '', boost: rollInputSchema.shape.boost, keepOnOne: false }),
  );
  const { typed, boost, keepOnOne } = $derived(form);
  const boosted = live('fights/previewRoll', () => (boost || keepOnOne ? { id, boost, keepOnOne } : null));
  const { code, chance } = $derived(boosted.value ?? question);

  function onsubmit(): void {
    const real = readRealDice(typed);
    if (real === null) return;
    const dice = typeof real === 'number' ? { total: real } : { faces: real };
    void spend(form, play({ kind: 'roll', roll: { ...dice, boost, keepOnOne } }));
  }

  function buy(boostId: string, count: number): void {
    form.boost = count > 0 ? { id: boostId, count } : undefined;
  }
</script>

<form class="stack" aria-label="Roll" data-brisk {onsubmit}>
  <div class="row">
    <h3 class="grow">{question.prompt}</h3>
    <DraftMark of={form} /><input
      size="15"
      aria-label="Real dice"
      placeholder="Real dice: 5 4 6, =15"
      title={REAL_DICE_HINT}
      bind:value={form.typed}
      {@attach takeIdleFocus}
    />
    <button class="primary">{typed.trim() ? 'Enter' : 'Roll'}</button>
  </div>
  <div>
    <p>
      <span class="figure">{code}</span>
      {#if question.difficulty !== null}against <span class="figure">{question.difficulty}</span>{/if}
      {#if chance !== null}· <span class="figure accent">{formatChance(chance)}</span>{/if}
    </p>
    <p class="muted">{dotted(workingOf(question.modifiers, question.code))}</p>
    {#if before?.faces?.length}<button
        type="button"
        class="small"
        onclick={() => (form.typed = before.faces?.join(' ') ?? '')}
      >
        Keep the same dice
      </button>{/if}
  </div>
  {#if question.boosts.length > 0 || question.mayKeepOnOne}
    <div class="row">
      {#each question.boosts.filter(({ effect }) => before !== null || effect !== 'reroll') as { id: boostId, name, effect, most } (boostId)}
        {const count = $derived(boost?.id === boostId ? boost.count : 0)}
        <span class="row">
          <span>{name} <small class="muted">{BOOST_EFFECTS[effect]}</small></span>
          <Stepper
            label={name}
            text={count}
            onlower={count > 0 && (() => buy(boostId, count - 1))}
            onraise={count < most && (() => buy(boostId, count + 1))}
          />
        </span>
      {/each}
      {#if question.mayKeepOnOne}<label>
          <input type="checkbox" bind:checked={form.keepOnOne} />On a Wild 1, take a complication
        </label>{/if}
    </div>
  {/if}
</form>

<style>
  h3 {
    font-size: 16px;
  }
</style>
