<script lang="ts">
  import { Pencil } from 'lucide';
  import { run } from '#renderer/api/run.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';

  const { folder, onopen }: { folder: string; onopen: () => void } = $props();

  async function rename(): Promise<void> {
    const to = await askForText({
      key: ['folder', folder],
      title: 'Rename the folder',
      message: 'A slash puts one folder inside another.',
      label: 'Folder',
      confirm: 'Rename',
      initial: folder,
    });
    if (to) await run('notes/moveFolder', { from: folder, to });
  }
</script>

<div>
  <button class="small quiet grow name" title="Show only this folder" onclick={onopen}>
    <span class="ellipsis">{folder.replaceAll('/', ' › ')}</span>
  </button>
  <button class="small quiet rename" aria-label="Rename the folder {folder}" onclick={rename}>
    <Icon of={Pencil} size={12} />
  </button>
</div>

<style>
  div {
    display: flex;
    margin-top: 8px;
  }
  button.name {
    justify-content: start;
    font: 600 14px var(--display);
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }
  div:not(:hover, :focus-within) .rename {
    opacity: 0;
  }
</style>
