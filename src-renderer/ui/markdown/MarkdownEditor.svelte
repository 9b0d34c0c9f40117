<!-- @component Markdown that saves itself. -->
<script lang="ts">
  import { Autosave, type Save } from '../../api/autosave.svelte.ts';
  import Unsaved from '../Unsaved.svelte';

  interface Props {
    label: string;
    value: string;
    save: Save;
    placeholder?: string;
  }
  const { label, value, save, placeholder }: Props = $props();

  const field = new Autosave(
    () => value,
    () => save,
  );
</script>

<textarea
  aria-label={label}
  {placeholder}
  bind:value={() => field.text, (text) => field.type(text)}
  onblur={() => field.flush()}></textarea>
<Unsaved {field} />

<style>
  textarea {
    min-height: 120px;
  }
</style>
