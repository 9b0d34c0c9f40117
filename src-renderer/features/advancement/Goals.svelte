<!-- @component What a player is saving for, priced, and how far off it is. -->
<script lang="ts">
  import { POINTS } from '#shared/currency.ts';
  import { counted } from '#shared/wording.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import type { CharacterView } from '../characters/character.ts';
  import BuyButton from './BuyButton.svelte';

  const { character }: { character: CharacterView } = $props();

  const characterId = $derived(character.id);
  const plan = live('advances/plan', () => ({ characterId }));
  const offerFor = (id: string) =>
    character.offers.find(({ target }) => target.kind === 'rating' && target.id === id);
  const ratings = $derived(
    character.sheet.groups
      .flatMap(({ head, lines }) => (head ? [head, ...lines] : lines))
      .filter(({ id }) => offerFor(id)),
  );

  const form = draft(
    () => ['goal', characterId],
    () => ({ ratingId: '', to: '' }),
  );
  const now = $derived(ratings.find(({ id }) => id === form.ratingId)?.text);

  async function add(): Promise<void> {
    await spend(form, run('advances/setGoal', { characterId, ...form }), 'ratingId');
  }
</script>

<Card title="Saving for">
  {#snippet actions()}
    {#if plan.value?.rate}<span class="muted">
        This party earns about {plan.value.rate.toFixed(1)} points each a session
      </span>{/if}
  {/snippet}
  {#if plan.value?.goals.length}
    <table>
      <thead>
        <tr>
          <th>Goal</th><th>Steps</th><th class="number">Cost</th><th>When</th><th class="number">
            Next step
          </th><td></td>
        </tr>
      </thead>
      <tbody>
        {#each plan.value.goals as goal (goal.ratingId)}
          {const offer = $derived(offerFor(goal.ratingId))}
          <tr>
            <th>{goal.label}</th>
            <td class="muted">{goal.prices.join(' + ')}</td>
            <td class="number"><Amount currency={POINTS} amount={goal.cost} /></td>
            <td>
              {#if goal.problem}<span class="bad">{goal.problem}</span>
              {:else if goal.cost === 0}<span class="good">Reached</span>
              {:else if goal.sessionsAway === 0}<span class="good">Affordable now</span>
              {:else}
                {#if goal.sessionsAway}<b>{counted(goal.sessionsAway, 'session')} away</b>,{/if}
                {counted(goal.short, 'point')} short
              {/if}
            </td>
            <td class="number">
              {#if offer && goal.cost > 0}<BuyButton {characterId} {offer} />{/if}
            </td>
            <td class="number">
              <button
                class="small quiet"
                aria-label="Drop {goal.label}"
                onclick={() => run('advances/setGoal', { characterId, ratingId: goal.ratingId, to: null })}
              >
                Drop
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
      <tfoot>
        <tr>
          <th colspan="2">Total</th><td class="number">
            <b><Amount currency={POINTS} amount={plan.value.total} /></b>
          </td><td colspan="3"></td>
        </tr>
      </tfoot>
    </table>
  {/if}
  <form class="row" onsubmit={add}>
    <select required aria-label="Rating to raise" bind:value={form.ratingId}>
      <option value="">Choose a rating</option>
      {#each ratings as { id, name, text } (id)}<option value={id}>{name} {text}</option>{/each}
    </select>
    <label>
      to <input
        required
        size="10"
        placeholder={now && `above ${now}`}
        aria-label="Rating to reach"
        bind:value={form.to}
      />
    </label>
    <button>Add to the plan</button><DraftMark of={form} />
  </form>
</Card>
