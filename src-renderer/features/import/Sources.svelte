<!-- @component The ways in: paste, choose or drop. Children go beside the Preview button. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import { bring, bringText } from './brought.svelte.ts';

  let { pasted = $bindable(), children }: { pasted: string; children: Snippet } = $props();

  const KINDS = [
    ['Characters', 'D6 stat blocks from a book or PDF, a roster in CSV or xlsx, Foundry OpenD6 actors'],
    ['Equipment', 'Price lists in CSV or xlsx, Foundry OpenD6 items and vehicles'],
    ['Tables', 'Markdown, numbered lists, CSV, Foundry roll tables'],
    ['Past awards', 'A log of points or money in CSV or xlsx'],
    ['Notes', 'An Obsidian vault or any Markdown folder, with its links and pictures'],
    ['From Muster', 'An exported campaign, a character file or a homebrew pack'],
  ];

  let filePicker = $state<HTMLInputElement>();
  let folderPicker = $state<HTMLInputElement>();

  async function choose({
    currentTarget: input,
  }: Event & { currentTarget: HTMLInputElement }): Promise<void> {
    const chosen = [...(input.files ?? [])];
    await bring(
      chosen.map((file) =>
        file.webkitRelativePath
          ? { file, within: file.webkitRelativePath.replace(/^[^/]*\//, '') }
          : { file },
      ),
    );
    input.value = '';
  }

  function oninput(event: Event & { currentTarget: HTMLTextAreaElement }): void {
    const wasEmpty = pasted.trim() === '';
    pasted = event.currentTarget.value;
    if (wasEmpty && event instanceof InputEvent && event.inputType === 'insertFromPaste')
      void bringText(pasted);
  }
</script>

<Page
  title="Import"
  subtitle="Paste text, or drop files or a folder anywhere on the window. Nothing changes until you have seen a preview."
>
  {#snippet actions()}
    <button onclick={() => filePicker?.click()}>Choose files…</button>
    <button onclick={() => folderPicker?.click()}>Choose a folder…</button>
  {/snippet}
  <input hidden type="file" multiple aria-label="Files to import" bind:this={filePicker} onchange={choose} />
  <input
    hidden
    type="file"
    webkitdirectory
    aria-label="Folder to import"
    bind:this={folderPicker}
    onchange={choose}
  />

  <textarea
    {@attach (box) => box.focus()}
    aria-label="Text to import"
    placeholder="Paste stat blocks, a random table, or cells from a spreadsheet.&#10;&#10;Dock Guard: Dexterity 3D, dodge 3D+1, Strength 3D, brawling 4D…"
    value={pasted}
    {oninput}></textarea>
  <div class="row">
    <button class="primary" disabled={!pasted.trim()} onclick={() => bringText(pasted)}>
      Preview
    </button>{@render children()}
  </div>
  <Card title="What Muster reads">
    <table>
      <tbody>
        {#each KINDS as [kind, text] (kind)}<tr>
            <th scope="row">{kind}</th><td class="muted">{text}</td>
          </tr>{/each}
      </tbody>
    </table>
  </Card>
</Page>

<style>
  textarea {
    min-height: 240px;
    max-height: 50vh;
  }
  th {
    width: 120px;
  }
  input[hidden] {
    display: none;
  }
</style>
