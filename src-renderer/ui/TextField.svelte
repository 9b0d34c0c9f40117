<!-- @component One line of text that saves itself. `inline` reads as plain text until it is pointed at. -->
<script lang="ts">
  import { Autosave, type Save } from '../api/autosave.svelte.ts';
  import Unsaved from './Unsaved.svelte';

  interface Props {
    label: string;
    value: string;
    save: Save;
    inline?: boolean;
    /** Half of it may mean nothing, as with a dice code, so it is not tidied, refused or emptied until it is left. */
    whole?: boolean;
    placeholder?: string;
  }
  const { label, value, save, inline = false, whole = false, placeholder }: Props = $props();

  let held = $state<string>();
  const field = new Autosave(
    () => held ?? value,
    () => save,
  );

  function type(text: string): void {
    if (whole) held ??= value;
    field.type(text, { wait: whole && !text.trim() });
  }

  async function leave(): Promise<void> {
    await field.flush();
    held = undefined;
  }
</script>

{#snippet input()}
  <input
    class={{ inline }}
    aria-label={label}
    aria-invalid={field.failure !== null && held === undefined}
    {placeholder}
    bind:value={() => field.text, type}
    onkeydown={({ key }) => key === 'Enter' && leave()}
    onblur={leave}
  />
{/snippet}

{#if inline}
  {@render input()}
{:else}
  <label class="field"><span>{label}</span>{@render input()}</label>
{/if}
{#if held === undefined}<Unsaved {field} />{/if}
