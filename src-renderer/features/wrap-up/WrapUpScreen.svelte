<script lang="ts">
  import { untrack } from 'svelte';
  import { sessionName } from '#shared/sessions.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go, route } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Effects from '#renderer/ui/Effects.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import AbsenceRule from '../awards/AbsenceRule.svelte';
  import { discardDraft, keptDraft } from './draft.svelte.ts';
  import Grid from './Grid.svelte';

  const draft = keptDraft();
  $effect.pre(() => {
    const asked = Number(route.query.get('session'));
    if (asked) untrack(() => choose(asked));
  });

  const sessions = live('sessions/list');
  const likely = live('wrapUp/likelySessions');
  const sessionId = $derived.by(() => {
    const wanted = draft.sessionId === undefined ? likely.value?.dueId : draft.sessionId;
    return sessions.value?.find(({ id }) => id === wanted)?.id;
  });
  const planned = $derived(sessions.value?.find(({ id }) => id === likely.value?.plannedId));
  const occasion = $derived(sessions.value && likely.value ? { sessionId, date: draft.date } : null);
  const grid = live('wrapUp/grid', () => occasion);
  const input = $derived(
    grid.value ? { ...occasion, ...draft.inputFor(grid.value.rows.map(({ id }) => id)) } : null,
  );
  const preview = live('wrapUp/preview', () => input);

  let form = $state<HTMLFormElement>();
  let busy = false;

  function choose(id: number | null): void {
    if (id !== draft.sessionId) Object.assign(draft, { sessionId: id, date: undefined, title: undefined });
  }

  async function record(): Promise<void> {
    if (!input || busy) return;
    busy = true;
    const session = await run('wrapUp/apply', input);
    busy = session !== undefined;
    if (session) leave(`#/sessions/${session.id}/awards`);
  }

  function leave(address: string): void {
    discardDraft();
    go(address);
  }

  /** Enter alone never records a grid that is half filled in. */
  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'Enter' || !(event.target instanceof HTMLInputElement) || event.target.form !== form)
      return;
    event.preventDefault();
    if (event.ctrlKey || event.metaKey) form.requestSubmit();
  }
</script>

<svelte:window {onkeydown} />

<Page
  title="Wrap up session {grid.value?.number ?? ''}"
  subtitle="A whole evening in one step, which one undo takes back."
>
  {#snippet actions()}
    <button onclick={() => leave('#/sessions')}>Discard</button>
    <button class="primary" form="wrap-up" title="Ctrl+Enter" disabled={!grid.value?.rows.length}>
      Record it all
    </button>
  {/snippet}
  <Loaded query={grid}>
    {#snippet children(shown)}
      <form id="wrap-up" class="stack" bind:this={form} onsubmit={record}>
        <div class="row fields">
          <label class="field">
            <span>Session</span>
            <select bind:value={() => sessionId ?? null, choose}>
              <option value={null}>A new session</option>
              <LongOptions
                items={(sessions.value ?? []).map((session) => ({
                  id: session.id,
                  name: sessionName(session),
                }))}
                chosen={sessionId}
              />
            </select>
          </label>
          <label class="field">
            <span>Date</span>
            <input
              type="date"
              max="9999-12-31"
              required
              bind:value={() => draft.date ?? shown.date, (date) => date && (draft.date = date)}
            />
          </label>
          <label class="field grow">
            <span>Title</span>
            <input
              maxlength="500"
              bind:value={() => draft.title ?? shown.title, (title) => (draft.title = title)}
            />
          </label>
          <AbsenceRule rule={shown.absence} />
        </div>
        {#if planned && sessionId === undefined}
          <p class="notice">
            This adds a session, and leaves “{sessionName(planned)}” still to be played.
            <button type="button" class="small" onclick={() => choose(planned.id)}>
              Wrap that up instead
            </button>
          </p>
        {/if}
        {#if shown.awarded}<p class="notice">
            This session has had awards already. These are added to them.
          </p>{/if}
        {#if shown.rows.length > 0}
          {const problems = $derived(preview.value?.problems ?? [])}
          <Card><Grid grid={shown} {draft} {problems} /></Card>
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
