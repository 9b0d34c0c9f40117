<!-- @component What an import would do, worked out again after each fix. -->
<script lang="ts">
  import { z } from 'zod';
  import type { ResultOf } from '#main/api/table.ts';
  import { IMPORT_KINDS, type Imported } from '#shared/import.ts';
  import { matches } from '#shared/matches.ts';
  import { revisionOf } from '#shared/revision.ts';
  import { capitalised, counted, dotted } from '#shared/wording.ts';
  import { send } from '#renderer/api/connection.svelte.ts';
  import { discard, draft, spend } from '#renderer/api/draft.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go, route } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import FirstFew from '#renderer/ui/FirstFew.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import { locale } from '#renderer/ui/format.ts';
  import Answer from './Answer.svelte';
  import { brought, type Brought } from './brought.svelte.ts';
  import RecordLine from './RecordLine.svelte';

  const { files, exports, onimported }: Brought & { onimported: () => void } = $props();

  const KINDS = [
    { id: 'any', name: 'Whatever it holds' } as const,
    ...IMPORT_KINDS.map((id) => ({ id, name: capitalised(id) })),
  ];

  const keys = z.array(z.string()).default([]);
  const form = draft(
    () => ['import-choices', revisionOf(JSON.stringify([files, exports])), route.query.get('as')],
    () => ({
      as: z
        .enum(KINDS.map(({ id }) => id))
        .default(IMPORT_KINDS.find((kind) => kind === route.query.get('as')) ?? 'any'),
      answers: z.record(z.string(), z.string()).default({}),
      skip: keys,
      duplicate: keys,
      reveal: keys,
    }),
  );
  let search = $state('');
  let preview = $state.raw<ResultOf<'import/run'>>();
  let problem = $state('');
  let cancelled = $state(false);
  let attempts = $state(0);
  let importing = $state(false);
  let busy = $state(true);
  const [skip, duplicate] = $derived([new Set(form.skip), new Set(form.duplicate)]);

  const input = $derived({
    files,
    exports,
    locale,
    ...$state.snapshot({ ...form }),
    as: form.as === 'any' ? undefined : form.as,
  });
  const records = $derived(preview?.records ?? []);
  const count = (outcome: Imported['outcome']): number =>
    records.filter((record) => record.outcome === outcome).length;
  const changes = $derived(count('added') + count('updated'));
  const refused = $derived(records.filter(({ outcome }) => outcome === 'refused'));
  const shown = $derived(
    [...refused, ...records.filter(({ outcome }) => outcome !== 'refused')]
      .filter(({ name, noun, path }) => matches(search, name, noun, path))
      .map((record) => ({ id: record.key, record })),
  );
  const topics = $derived([...Map.groupBy(preview?.questions ?? [], ({ topic }) => topic)]);

  $effect(() => {
    void attempts;
    let wanted = true;
    [busy, cancelled, problem] = [true, false, ''];
    void send('import/run', { ...input, dryRun: true }, undefined, () => wanted).then((reply) => {
      if (!wanted) return;
      [preview, busy] = [reply.ok ? reply.result : undefined, false];
      if (reply.ok) return;
      if (reply.kind === 'cancelled') cancelled = true;
      else problem = reply.error;
    });
    return () => (wanted = false);
  });

  function mark(list: 'skip' | 'duplicate' | 'reveal', some: { key: string }[], on: boolean): void {
    const [marked, changed] = [new Set(form[list]), new Set(some.map(({ key }) => key))];
    form[list] = [...(on ? marked.union(changed) : marked.difference(changed))];
  }

  function cancel(): void {
    discard(form);
    brought.clear();
  }

  function onanswer(id: string, answer: string): void {
    form.answers[id] = answer;
  }

  /** One record opens. Several are shown in the first one's list. */
  function addressOf({ route, noun }: Imported, several: boolean): string {
    if (!several) return `#${route}`;
    if (noun === 'NPC') return '#/characters/npcs';
    return `#${/^\/(?:characters|equipment|notebook)\b/.exec(route)?.[0] ?? route}`;
  }

  async function submit(): Promise<void> {
    const asked = input;
    importing = true;
    const saved = (await spend(form, run('import/run', asked)))?.records.filter(({ route }) => route);
    importing = false;
    if (!saved?.[0]) return;
    onimported();
    if (brought.waiting?.files === asked.files) brought.clear();
    // The GM may have gone on to another screen meanwhile.
    if (!location.hash.startsWith('#/import')) return;
    go(addressOf(saved[0], saved.length > 1));
  }
</script>

<Page
  title="Import"
  subtitle={files.length <= 1 ? (files[0]?.path ?? exports[0]) : counted(files.length, 'file')}
>
  {#snippet actions()}
    <span class="muted" role="status">
      {importing
        ? 'Importing…'
        : busy
          ? 'Reading…'
          : dotted([
              count('added') > 0 && `${count('added')} new`,
              count('updated') > 0 && `${count('updated')} to update`,
              count('unchanged') > 0 && `${count('unchanged')} already here`,
            ])}
    </span>
    <DraftMark of={form} /><button disabled={importing} onclick={cancel}>Cancel</button>
    <button
      class="primary"
      disabled={busy || importing || changes === 0 || refused.length > 0}
      onclick={submit}
    >
      Import{changes > 0 ? ` ${counted(changes, 'record')}` : ''}
    </button>
  {/snippet}
  <div class="row">
    <span class="muted" aria-hidden="true">Import as</span>
    <Choice label="Import as" options={KINDS} value={form.as} onchange={(kind) => (form.as = kind)} />
  </div>
  {#if cancelled}
    <Empty title="The preview was cancelled" text="Nothing has been imported.">
      <button onclick={() => attempts++}>Read the files again</button>
    </Empty>
  {/if}
  {#if problem}<p class="notice bad" role="alert">{problem}</p>{/if}
  {#if refused.length > 0}
    <p class="notice bad" role="alert">
      {counted(refused.length, 'record')} cannot be imported as read. Change a guess, correct the file, or
      <button class="small" onclick={() => mark('skip', refused, true)}>
        leave {refused.length > 1 ? 'them' : 'it'} out
      </button>
    </p>
  {/if}
  <FirstFew items={preview?.passedOver ?? []} most={20}>
    {#snippet children(sentence)}<p class="notice">{sentence}</p>{/snippet}
  </FirstFew>

  {#if records.length > 0}
    <div class={['parts', { alone: topics.length === 0 }]}>
      <Card title="What was read">
        {#snippet actions()}
          {#if records.length > 1}
            <input type="search" aria-label="Search the preview" placeholder="Search" bind:value={search} />
            <button
              class="small"
              onclick={() =>
                mark(
                  'skip',
                  shown.map(({ record }) => record),
                  skip.size === 0,
                )}
            >
              {skip.size === 0 ? 'Untick all' : 'Tick all'}
            </button>
          {/if}
        {/snippet}
        <LongList items={shown}>
          {#snippet children({ id, record })}
            <RecordLine
              {record}
              {onanswer}
              skipped={skip.has(id)}
              duplicated={duplicate.has(id)}
              onreveal={(passage, on) => mark('reveal', [passage], on)}
              onskip={(on) => mark('skip', [record], on)}
              onduplicate={(on) => mark('duplicate', [record], on)}
            />
          {/snippet}
        </LongList>
      </Card>
      <div class="stack guesses">
        {#each topics as [topic, questions] (topic)}
          <Card title={topic}>
            <FirstFew items={questions} most={50}>
              {#snippet children(question)}<Answer {question} {onanswer} />{/snippet}
            </FirstFew>
          </Card>
        {/each}
      </div>
    </div>
  {/if}
</Page>

<style>
  .parts {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 330px;
    align-items: start;
    gap: var(--gap);
  }
  .alone {
    grid-template-columns: minmax(0, 1fr);
  }
  .guesses {
    --answer-width: 150px;
  }
</style>
