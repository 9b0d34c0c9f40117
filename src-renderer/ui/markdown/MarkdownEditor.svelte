<!-- @component Markdown that reads as formatted text and saves itself. -->
<script lang="ts" module>
  /** Kept, because even a second `import()` answers only after the next frame. */
  let loading: Promise<typeof createEditor> | undefined;
</script>

<script lang="ts">
  import { onMount } from 'svelte';
  import { wikiLinksIn } from '#shared/markdown/wiki-links.ts';
  import { Autosave, type Save } from '../../api/autosave.svelte.ts';
  import { live } from '../../api/live.svelte.ts';
  import Unsaved from '../Unsaved.svelte';
  import type { createEditor, Editor } from './editor/editor.ts';
  import Toolbar from './Toolbar.svelte';
  import './prose.css';

  interface Props {
    label: string;
    value: string;
    save: Save;
    placeholder?: string;
    /** `page` has a toolbar and fills its column. `inline` is one line high, and frameless until pointed at. */
    look?: 'box' | 'page' | 'inline';
    /** Takes the cursor when it appears. */
    focus?: boolean;
  }
  const { label, value, save, placeholder = '', look = 'box', focus = false }: Props = $props();

  const field = new Autosave(
    () => value,
    () => save,
  );
  const links = live('links/resolve', () => {
    const targets = wikiLinksIn(field.text).map(({ target }) => target);
    return targets.length > 0 ? { targets: [...new Set(targets)] } : null;
  });

  let parent = $state<HTMLElement>();
  let editor = $state.raw<Editor>();

  onMount(() => {
    loading ??= import('./editor/editor.ts').then((module) => module.createEditor);
    void loading.then((create) => {
      if (!parent?.isConnected) return;
      editor = create({
        parent,
        label,
        focus,
        text: field.text,
        hint: placeholder,
        ontype: (text) => field.type(text),
        onblur: () => void field.flush(),
      });
    });
    return () => editor?.destroy();
  });
  $effect(() => editor?.show(field.text));
  $effect(() => links.value && editor?.resolve(links.value));
</script>

<div class="editor look-{look}">
  {#if look === 'page'}<Toolbar act={(name) => editor?.act(name)} />{/if}
  <div class="prose" bind:this={parent}></div>
</div>
<Unsaved {field} />

<style>
  .editor {
    display: flex;
    flex-direction: column;
    min-width: 0;
    min-height: 120px;
    border: 1px solid var(--line);
    border-radius: 6px;
    background: var(--card);
  }
  .editor:hover {
    border-color: var(--line-strong);
  }
  .editor:focus-within {
    border-color: var(--accent);
  }
  .prose {
    display: flex;
    flex: 1;
  }
  .prose :global(.cm-content) {
    align-self: stretch;
  }
  .look-page {
    flex: 1 0 auto;
    min-height: 220px;
  }
  .look-page .prose {
    padding: 4px 6px;
    font-size: 15px;
  }
  .look-inline {
    min-height: 26px;
    margin-inline: -5px;
    border-color: transparent;
    background: none;
  }
  .look-inline .prose :global(.cm-editor .cm-content) {
    padding: 2px 4px;
  }
</style>
