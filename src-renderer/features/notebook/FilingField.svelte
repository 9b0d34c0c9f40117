<!-- @component A note's folder, or its tags or aliases with commas between. It saves itself. -->
<script lang="ts">
  import { Autosave, type Save } from '#renderer/api/autosave.svelte.ts';
  import Unsaved from '#renderer/ui/Unsaved.svelte';
  import type { OpenNote } from './note.ts';

  interface Props {
    label: string;
    note: OpenNote;
    field: 'folder' | 'tags' | 'aliases';
    suggestions?: string[];
  }
  const { label, note, field, suggestions = [] }: Props = $props();
  const listId = $props.id();

  /** While the cursor is here, the tidied text that comes back must not replace what is being typed. */
  let held = $state<string>();

  function target(): Save {
    const { id } = note;
    return (text) => {
      const words = text.split(',').filter((word) => word.trim() !== '');
      return ['notes/edit', { id, changes: { [field]: field === 'folder' ? text : words } }];
    };
  }

  const typing = new Autosave(() => held ?? [note[field]].flat().join(', '), target);

  async function leave(): Promise<void> {
    await typing.flush();
    held = undefined;
  }
</script>

<label>
  <small class="muted">{label}</small>
  <input
    class="inline"
    placeholder="none"
    list={suggestions.length > 0 ? listId : undefined}
    bind:value={() => typing.text, (text) => typing.type(text)}
    onfocus={() => (held = typing.text)}
    onblur={leave}
  />
</label>
<datalist id={listId}>
  {#each held === undefined ? [] : suggestions as value (value)}<option {value}></option>{/each}
</datalist>
<Unsaved field={typing} />

<style>
  label {
    max-width: 100%;
    gap: 9px;
  }
  small {
    white-space: nowrap;
  }
</style>
