<!-- @component What a side wants, how it fights, when it gives up and whom it fights beside. -->
<script lang="ts">
  import { FIGURE_LIMIT, tacticAmong, type Goal, type Side, type Tactics } from '#shared/fight.ts';
  import type { Edit } from '#renderer/api/autosave.svelte.ts';
  import { apply } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import NumberField from '../NumberField.svelte';
  import TeamSelect from '../TeamSelect.svelte';

  interface Props {
    side: Side;
    sides: Side[];
    tactics: Tactics;
    /** False where the scenario says how it is won. */
    hasGoal: boolean;
    save: (changes: Partial<Side>) => Edit;
  }
  const { side, sides, tactics, hasGoal, save }: Props = $props();

  const onchange = (changes: Partial<Side>): unknown => apply(save(changes));

  const open = campaign();

  const GOALS: Record<Goal['kind'], Goal> = {
    defeat: { kind: 'defeat' },
    hold: { kind: 'hold', rounds: 5 },
    escape: { kind: 'escape', count: 1 },
  };
  const { goal, alliances } = $derived(side);
  const tactic = $derived(tacticAmong(tactics, side.tactic));
</script>

<div class="row fields">
  {#if hasGoal}<label class="field">
      <span>Goal</span>
      <select aria-label="Goal" bind:value={() => goal.kind, (kind) => onchange({ goal: GOALS[kind] })}>
        <option value="defeat">Beat the enemy</option>
        <option value="hold">Hold out</option>
        <option value="escape">Escape</option>
      </select>
    </label>{/if}
  {#if goal.kind === 'hold'}
    <NumberField
      label="For {open.about.roundWord}s"
      value={goal.rounds}
      min={1}
      max={1000}
      save={(rounds) => save({ goal: { ...goal, rounds } })}
    />
  {:else if goal.kind === 'escape'}
    <NumberField
      label="With at least"
      value={goal.count}
      min={1}
      max={FIGURE_LIMIT}
      save={(count) => save({ goal: { ...goal, count } })}
    />
  {/if}
  <label class="field" title={tactic.summary}>
    <span>Tactic</span>
    <select aria-label="Tactic" bind:value={() => tactic.id, (id) => onchange({ tactic: id })}>
      {#each tactics as { id, name, summary } (id)}<option value={id} title={summary}>{name}</option>{/each}
    </select>
  </label>
  {#if hasGoal}
    <NumberField
      label="Most at once"
      hint="The rest wait, and replace the fallen as each round begins. At 0 everyone fights."
      value={side.atOnce ?? 0}
      min={0}
      max={FIGURE_LIMIT}
      save={(atOnce) => save({ atOnce })}
    />
  {/if}
  <NumberField
    label="Losses to break"
    hint="At 0 it fights to the last."
    value={side.breaksAfter}
    min={0}
    max={FIGURE_LIMIT}
    save={(breaksAfter) => save({ breaksAfter })}
  />
  <label class="field">
    <span>Once broken</span>
    <select
      aria-label="Once broken"
      bind:value={() => side.whenBroken, (whenBroken) => onchange({ whenBroken })}
    >
      <option value="fled">Flees</option>
      <option value="surrendered">Surrenders</option>
    </select>
  </label>
  {#if sides.length > 2 || alliances.length > 0}
    <TeamSelect {side} {sides} team={side.team} onchange={(team) => onchange({ team })} />
    <button
      class="quiet"
      onclick={() =>
        onchange({
          alliances: [...alliances, { round: (alliances.at(-1)?.round ?? 1) + 1, team: side.team }],
        })}
    >
      Change allies later
    </button>
  {/if}
</div>
{#each alliances as alliance, at (at)}
  <div class="row fields" role="group" aria-label="Change of allies">
    <NumberField
      label="From {open.about.roundWord}"
      value={alliance.round}
      min={1}
      max={1000}
      save={(round) => save({ alliances: alliances.with(at, { ...alliance, round }) })}
    />
    <TeamSelect
      {side}
      {sides}
      team={alliance.team}
      onchange={(team) => onchange({ alliances: alliances.with(at, { ...alliance, team }) })}
    />
    <button class="quiet" onclick={() => onchange({ alliances: alliances.toSpliced(at, 1) })}>Remove</button>
  </div>
{/each}
