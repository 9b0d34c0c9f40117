<script lang="ts">
  import { sessionName } from '#shared/sessions.ts';
  import { draft, hasDraft, moveDraft, spend, type DraftKey } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go, route } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import Effects from '#renderer/ui/Effects.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import AbsenceRule from '../awards/AbsenceRule.svelte';
  import { blankGrid, inputFor } from './filled-grid.ts';
  import Grid from './Grid.svelte';

  const NEW_SESSION = 'A new session';

  const sessions = live('sessions/list');
  const likely = live('wrapUp/likelySessions');
  const sessionId = $derived.by(() => {
    const asked = route.query.get('session');
    const wanted = asked === null ? likely.value?.dueId : Number(asked);
    return sessions.value?.find(({ id }) => id === wanted)?.id;
  });
  const keyOf = (id: number | undefined): DraftKey => ['wrap-up', id];
  const form = draft(
    () => keyOf(sessionId),
    () => blankGrid,
  );
  const choices = $derived(
    (sessions.value ?? []).map((session) => ({ id: session.id, name: sessionName(session) })),
  );
  const planned = $derived(sessions.value?.find(({ id }) => id === likely.value?.plannedId));
  const othersBegun = $derived(
    [{ id: undefined, name: NEW_SESSION }, ...choices].filter(
      ({ id }) => id !== sessionId && hasDraft(keyOf(id)),
    ),
  );
  const occasion = $derived(sessions.value && likely.value ? { sessionId, date: form.date } : null);
  const grid = live('wrapUp/grid', () => occasion);
  const input = $derived(
    grid.value
      ? {
          ...occasion,
          ...inputFor(
            form,
            grid.value.rows.map(({ id }) => id),
          ),
        }
      : null,
  );
  const preview = live('wrapUp/preview', () => input);

  let element = $state<HTMLFormElement>();
  let busy = false;

  function choose(id: number | null | undefined): void {
    go(`#/wrap-up?session=${id ?? 'new'}`);
  }

  function switchTo(id: number): void {
    moveDraft(keyOf(sessionId), keyOf(id));
    choose(id);
  }

  async function record(): Promise<void> {
    if (!input || busy) return;
    busy = true;
    const session = await spend(form, run('wrapUp/apply', input));
    busy = session !== undefined;
    if (session) go(`#/sessions/${session.id}/awards`);
  }

  /** Enter alone never records a grid that is half filled in. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement) || event.target.form !== element)
      return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) element.requestSubmit();
  }
</script>

<svelte:window {onkeydown} />

<Page
  title="Wrap up session {grid.value?.number ?? ''}"
  subtitle="A whole evening in one step, which one undo takes back."
>
  {#snippet actions()}
    <DraftMark of={form} />
    <button class="primary" form="wrap-up" title="Ctrl+Enter" disabled={!grid.value?.rows.length}>
      Record it all
    </button>
  {/snippet}
  <Loaded query={grid}>
    {#snippet children(shown)}
      <form id="wrap-up" class="stack" bind:this={element} onsubmit={record}>
        <div class="row fields">
          <label class="field">
            <span>Session</span>
            <select bind:value={() => sessionId ?? null, choose}>
              <option value={null}>{NEW_SESSION}</option>
              <LongOptions items={choices} chosen={sessionId} />
            </select>
          </label>
          <label class="field">
            <span>Date</span>
            <input
              type="date"
              max="9999-12-31"
              required
              bind:value={() => form.date ?? shown.date, (date) => date && (form.date = date)}
            />
          </label>
          <label class="field grow">
            <span>Title</span>
            <input
              maxlength="500"
              bind:value={() => form.title ?? shown.title, (title) => (form.title = title)}
            />
          </label>
          <AbsenceRule rule={shown.absence} />
        </div>
        {#if planned && sessionId === undefined}
          <p class="notice">
            This adds a session, and leaves “{sessionName(planned)}” still to be played.
            <button type="button" class="small" onclick={() => switchTo(planned.id)}>
              Wrap that up instead
            </button>
          </p>
        {/if}
        {#each othersBegun as { id, name } (id)}
          <p class="notice">
            A wrap-up that you began for “{name}” is kept there as a draft.
            <button type="button" class="small" onclick={() => choose(id)}>Go to that draft</button>
          </p>
        {/each}
        {#if shown.awarded}<p class="notice">
            This session has had awards already. These are added to them.
          </p>{/if}
        {#if shown.rows.length > 0}
          {const problems = $derived(preview.value?.problems ?? [])}
          <Card>
            {#key sessionId}<Grid grid={shown} {form} {problems} />{/key}
          </Card>
          <Card title="What will change">
            {#each problems as { message } (message)}<p class="notice bad">{message}</p>{/each}
            <Effects {preview} />
          </Card>
        {:else}
          <Empty
            title="Nobody was in the party then"
            text="Finish some player characters, or choose a later date."
          />
        {/if}
      </form>
    {/snippet}
  </Loaded>
</Page>

<style>
  select {
    max-width: 260px;
  }
</style>
