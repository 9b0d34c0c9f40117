<script lang="ts">
  import { Bold, Heading, Image, Italic, Link, List, Table, TextQuote as Quote, type IconNode } from 'lucide';
  import type { ActionName } from './editor/actions.ts';
  import Icon from '../Icon.svelte';

  const { act }: { act: (name: ActionName) => void } = $props();

  const TOOLS: { name: ActionName; label: string; hint?: string; icon?: IconNode }[] = [
    { name: 'bold', label: 'Bold', hint: 'Bold (Ctrl+B)', icon: Bold },
    { name: 'italic', label: 'Italic', hint: 'Italic (Ctrl+I)', icon: Italic },
    { name: 'heading', label: 'Heading', icon: Heading },
    { name: 'list', label: 'List', icon: List },
    { name: 'quote', label: 'Quote', icon: Quote },
    { name: 'table', label: 'Table', icon: Table },
    { name: 'link', label: 'Link', hint: 'Link to anything: type [[', icon: Link },
    { name: 'picture', label: 'Picture', hint: 'Add a picture, or paste or drop one', icon: Image },
    { name: 'secret', label: 'GM only', hint: 'Players never see it (Ctrl+G)' },
    { name: 'redact', label: 'Redact', hint: 'Players see a black bar (Ctrl+Shift+G)' },
    { name: 'forOnePlayer', label: 'For one player', hint: 'These lines go in one player’s copy alone' },
  ];
</script>

<div role="group" aria-label="Formatting">
  {#each TOOLS as { name, label, hint, icon } (name)}
    <button
      type="button"
      class="small quiet"
      aria-label={label}
      title={hint ?? label}
      onmousedown={(event) => event.preventDefault()}
      onclick={() => act(name)}
    >
      {#if icon}<Icon of={icon} size={15} />{:else}{label}{/if}
    </button>
  {/each}
</div>

<style>
  div {
    position: sticky;
    z-index: 1;
    top: 0;
    display: flex;
    flex-wrap: wrap;
    padding: 3px 4px;
    border-bottom: 1px solid var(--line);
    border-radius: 6px 6px 0 0;
    background: var(--card);
  }
</style>
