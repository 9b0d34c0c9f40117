<!-- @component One kind of document: what to print and how, beside the PDF itself. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { ResultOf } from '#main/api/table.ts';
  import type { OptionValues, Paper, SubjectId } from '#shared/print.ts';
  import { counted } from '#shared/wording.ts';
  import { send } from '#renderer/api/connection.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import { host } from '#renderer/host/index.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import { locale } from '#renderer/ui/format.ts';
  import FirstFew from '#renderer/ui/FirstFew.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import FileButton from './FileButton.svelte';
  import Fonts from './Fonts.svelte';
  import Preview from './Preview.svelte';
  import { openReturned } from './returned.svelte.ts';
  import Subjects from './Subjects.svelte';

  interface Props {
    kind: ResultOf<'print/kinds'>['kinds'][number];
    chooser: Snippet;
    paper: Paper;
    options: OptionValues;
    onsettings: (paper: Paper, options: OptionValues) => void;
  }
  const { kind, chooser, paper, options, onsettings }: Props = $props();

  const MOST_FILES = 10;
  const PAPERS = [
    { id: 'a4', name: 'A4' },
    { id: 'letter', name: 'Letter' },
  ] as const;

  // Both start afresh with each address. The ids are undefined until it or the GM chooses.
  let ids: SubjectId[] | undefined = $derived(route.query.get('ids')?.split(',').filter(Boolean));
  let pages = $derived(route.query.get('pages') ?? '');

  const subjects = live('print/subjects', () => ({ kind: kind.id }));
  const request = $derived({ kind: kind.id, ids, options, paper, locale, pages });
  const pdf = live('print/pdf', () => ({ ...request, boxMissing: true }), { long: true });
  const ticked = $derived(ids ?? (subjects.value ?? []).filter(({ usual }) => usual).map(({ id }) => id));
  /** Each player is sent their own. */
  const apart = $derived(
    kind.id === 'fillable' && ticked.length > 1 && ticked.length <= MOST_FILES && !pages,
  );

  function setOption(id: string, value: boolean | string): void {
    onsettings(paper, { ...options, [id]: value });
  }

  async function deliver(how: 'saveFile' | 'openForPrinting', only = ids): Promise<void> {
    // Made afresh, as the preview may be a moment behind the settings.
    const asked = $state.snapshot({ ...request, ids: only });
    const file = await run('print/pdf', { ...asked, boxMissing: true });
    if (!file) return;
    const saved = await host[how]({ fileName: file.fileName, mime: file.mime, bytes: file.bytes });
    if (saved) await send('print/markPrinted', asked);
  }

  async function saveApart(): Promise<void> {
    for (const id of ticked) await deliver('saveFile', [id]);
  }
</script>

<Page title={kind.name} subtitle={kind.summary}>
  {#snippet actions()}
    {#if kind.id === 'handouts'}
      <button
        disabled={ticked.length === 0}
        onclick={() => run('handouts/give', { ids: ticked.map(Number) })}
      >
        Record as given
      </button>
    {/if}
    {#if apart}<button onclick={saveApart}>Save one each</button>{/if}
    <button disabled={!pdf.value} onclick={() => deliver('saveFile')}>Save PDF</button>
    <button class="primary" disabled={!pdf.value} onclick={() => deliver('openForPrinting')}>
      Print{pdf.value ? ` ${counted(pdf.value.chosenPages, 'page')}` : ''}
    </button>
  {/snippet}
  <div class="desk">
    <div class="stack">
      {@render chooser()}
      <Fonts missing={pdf.value?.missing ?? null} />
      <FirstFew items={pdf.value?.warnings ?? []} most={3}>
        {#snippet children(warning)}<p class="notice bad" role="alert">{warning}</p>{/snippet}
      </FirstFew>
      {#if subjects.value?.length}
        {#key kind.id}<Subjects
            subjects={subjects.value}
            tracksChanges={kind.tracksChanges}
            ids={ticked}
            onchoose={(chosen) => (ids = chosen)}
          />{/key}
      {/if}
      <Card title="Settings">
        <div class="stack">
          <Choice
            label="Paper"
            options={PAPERS}
            value={paper}
            onchange={(size) => onsettings(size, options)}
          />
          {#each Object.entries(kind.options) as [id, { name, choices }] (id)}
            {#if choices}
              <label class="field">
                <span>{name}</span>
                <select value={options[id]} onchange={(event) => setOption(id, event.currentTarget.value)}>
                  {#each choices as choice (choice.id)}<option value={choice.id}>{choice.name}</option>{/each}
                </select>
              </label>
            {:else}
              <label>
                <input
                  type="checkbox"
                  checked={options[id] === true}
                  onchange={(event) => setOption(id, event.currentTarget.checked)}
                />
                {name}
              </label>
            {/if}
          {/each}
          <label class="field">
            <span>Pages{pdf.value ? `, of ${pdf.value.pages}` : ''}</span>
            <input placeholder="All, or such as 1-3, 7" bind:value={pages} />
          </label>
        </div>
      </Card>
      {#if kind.id === 'fillable'}
        <Card title="Coming back">
          {#snippet actions()}<FileButton label="Open…" accept=".pdf" onfiles={openReturned} />{/snippet}
          <p class="muted">Drop a filled-in sheet anywhere on Muster to see what it asks for.</p>
        </Card>
      {/if}
    </div>
    {#if pdf.value}
      <Preview bytes={pdf.value.bytes} />
    {:else if pdf.retry}
      <Empty title="The preview was cancelled" text="Change what to print, or start it again.">
        <button onclick={pdf.retry}>Lay out the pages</button>
      </Empty>
    {:else if pdf.error}
      <Empty title="Nothing to show" text={pdf.error} />
    {:else}
      <p class="muted" role="status">Laying out the pages…</p>
    {/if}
  </div>
</Page>

<style>
  .desk {
    display: grid;
    grid-template-columns: 250px minmax(0, 1fr);
    gap: 14px;
    align-items: start;
  }
</style>
