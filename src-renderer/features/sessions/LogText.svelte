<!-- @component A log line, edited in place. Unlike a one-line field, it wraps. -->
<script lang="ts">
  import { Autosave, type Save } from '#renderer/api/autosave.svelte.ts';
  import Unsaved from '#renderer/ui/Unsaved.svelte';

  const { value, save }: { value: string; save: Save } = $props();

  const field = new Autosave(
    () => value,
    () => save,
  );
</script>

<textarea
  aria-label="Log line"
  bind:value={() => field.text, (text) => field.type(text)}
  onblur={() => field.flush()}></textarea>
<Unsaved {field} />

<style>
  textarea {
    display: block;
    min-height: 0;
    padding: 1px 4px;
  }
  textarea:not(:hover, :focus) {
    border-color: transparent;
  }
</style>
