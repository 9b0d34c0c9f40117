<!-- @component One line of text that saves itself. `inline` reads as plain text until it is pointed at. -->
<script lang="ts">
  import { Autosave, type Save } from '../api/autosave.svelte.ts';
  import Unsaved from './Unsaved.svelte';

  interface Props {
    label: string;
    value: string;
    save: Save;
    inline?: boolean;
    /** Half of it means nothing, as with a dice code, so it is saved on Enter or on leaving it. */
    whole?: boolean;
    placeholder?: string;
  }
  const { label, value, save, inline = false, whole = false, placeholder }: Props = $props();

  const field = new Autosave(
    () => value,
    () => save,
  );
</script>

{#snippet input()}
  <input
    class={{ inline }}
    aria-label={label}
    aria-invalid={field.failure !== null}
    {placeholder}
    bind:value={() => field.text, (text) => field.type(text, { whole })}
    onkeydown={({ key }) => key === 'Enter' && field.flush()}
    onblur={() => field.flush()}
  />
{/snippet}

{#if inline}
  {@render input()}
{:else}
  <label class="field"><span>{label}</span>{@render input()}</label>
{/if}
<Unsaved {field} />
