<!-- @component A decided fight, and what finishing it will write on the sheets. -->
<script lang="ts">
  import { z } from 'zod';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import type { SessionChoices } from '#main/campaign/encounters/counting.ts';
  import { sessionName } from '#shared/sessions.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import { dayText } from '#renderer/ui/format.ts';
  import { takeIdleFocus } from './answering.svelte.ts';

  const { id, outcome, countsIn }: { id: number; outcome: string; countsIn: SessionChoices } = $props();

  const STATES = { planned: 'planned', open: 'playing now', played: 'over' };

  const form = draft(
    () => ['fight-ending', id],
    () => ({ picked: z.number().nullish() }),
  );
  const { picked } = $derived(form);
  const session = $derived(
    countsIn.choices.find(({ id }) => id === picked) ??
      countsIn.choices.find(({ id }) => id === countsIn.sessionId && picked !== null),
  );
  const sessionId = $derived(session?.id ?? null);
  const items = $derived([
    ...countsIn.choices.map((each) => ({
      id: each.id,
      name: `${sessionName(each)} (${STATES[each.state]})`,
    })),
    ...(countsIn.sessionId === null || picked === null ? [{ id: null, name: 'Before play began' }] : []),
  ]);
  const changes = live('fights/previewFinish', () => ({ id, sessionId }));
</script>

<div class="row">
  <!-- The button is one Tab on, so that one Enter too many does not finish the fight. -->
  <h3 class="grow" tabindex="-1" {@attach takeIdleFocus}>{outcome}</h3>
  <button class="primary" onclick={() => spend(form, run('fights/finish', { id, sessionId }))}>
    Finish and update the sheets
  </button>
</div>
{#if countsIn.choices.length > 0}
  <label class="field">
    <span>Counts in</span>
    <select aria-label="Counts in" bind:value={() => sessionId, (chosen) => (form.picked = chosen)}>
      <LongOptions {items} chosen={sessionId} />
    </select>
  </label><DraftMark of={form} />
{/if}
{#if session?.state === 'planned'}
  <p class="notice">
    This also starts session {session.number}{session.startsMission &&
      `, and the mission ${session.startsMission}`}.
  </p>
{:else if session?.state === 'played'}
  <p class="notice">
    Session {session.number} was played on {dayText(session.date)}. The fight’s wounds and log lines are added
    to it.
  </p>
{/if}
{#if changes.error}<p class="notice bad" role="alert">{changes.error}</p>{/if}
<ul class="lines">
  {#each changes.value ?? [] as { name, marks }, at (at)}<li>
      <span><b>{name}</b> {marks.join(', ')}</span>
    </li>{/each}
  {#if changes.value?.length === 0}<li class="muted">No sheet will change.</li>{/if}
</ul>
