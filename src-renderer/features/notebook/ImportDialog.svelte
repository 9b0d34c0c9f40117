<!-- @component Brings in Markdown files or a folder of them, after showing what would happen. -->
<script lang="ts">
  import type { InputOf, ResultOf } from '#main/api/table.ts';
  import { counted } from '#shared/wording.ts';
  import { send } from '#renderer/api/connection.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Choice from '#renderer/ui/Choice.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import { base64Of } from '#renderer/ui/base64.ts';

  const { onclose }: { onclose: () => void } = $props();

  const KINDS = [
    { id: 'notes', name: 'As notes' },
    { id: 'handouts', name: 'As handouts' },
  ] as const;

  let as = $state<'notes' | 'handouts'>('notes');
  let files = $state.raw<InputOf<'import/run'>['files']>([]);
  let preview = $state.raw<ResultOf<'import/run'>>();
  let problem = $state('');

  async function choose({ currentTarget }: Event & { currentTarget: HTMLInputElement }): Promise<void> {
    const wanted = [...(currentTarget.files ?? [])].filter(({ name }) =>
      /\.(md|markdown|txt|png|jpe?g|webp)$/i.test(name),
    );
    files = await Promise.all(
      wanted.map(async (file) => ({
        path: file.webkitRelativePath.replace(/^[^/]*\//, '') || file.name,
        data: await base64Of(file),
      })),
    );
  }

  $effect(() => {
    const asked = { files, as };
    [preview, problem] = [undefined, ''];
    if (files.length === 0) return;
    void send('import/run', { ...asked, dryRun: true }).then((reply) => {
      if (asked.files !== files || asked.as !== as) return;
      if (reply.ok) preview = reply.result;
      else problem = reply.error;
    });
  });

  async function submit(): Promise<void> {
    const [first] = (await run('import/run', { files, as }))?.records ?? [];
    if (!first) return;
    onclose();
    go(`#${first.route}`);
  }
</script>

<Dialog title="Import Markdown" confirm="Import" disabled={!preview} onsubmit={submit} {onclose}>
  <label class="field">
    <span>Files, with any pictures that they show</span><input type="file" multiple onchange={choose} />
  </label>
  <label class="field">
    <span>Or a folder, such as an Obsidian vault</span><input type="file" webkitdirectory onchange={choose} />
  </label>
  <Choice label="Import as" options={KINDS} value={as} onchange={(kind) => (as = kind)} />
  {#if problem}
    <p class="notice bad" role="alert">{problem}</p>
  {:else if preview}
    <p>
      {counted(preview.records.length, 'file')}. Nothing is shared with players unless its front matter says
      so.
    </p>
    <LongList items={preview.records.map((record, id) => ({ ...record, id }))}>
      {#snippet children({ name, noun, outcome, remarks })}
        <div class="grow">
          <b>{name}</b>
          <small class="muted">
            {noun}{outcome === 'added'
              ? ''
              : outcome === 'updated'
                ? ', replaces the text of the one you have'
                : ', unchanged'}
          </small>
          {#each remarks as remark (remark)}<br /><small class="accent">{remark}</small>{/each}
        </div>
      {/snippet}
    </LongList>
  {:else if files.length > 0}
    <p class="muted" role="status">Reading…</p>
  {/if}
</Dialog>

<style>
  input::file-selector-button {
    margin-right: 8px;
    border: 0;
    border-radius: 4px;
    background: var(--hover);
    font: inherit;
    font-weight: 600;
  }
</style>
