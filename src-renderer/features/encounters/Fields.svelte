<!-- @component The fields that a game describes, to go in a `.row.fields`. -->
<script lang="ts">
  import type { Field, FieldValue, FieldValues } from '#shared/fight.ts';
  import type { Edit } from '#renderer/api/autosave.svelte.ts';
  import { apply } from '#renderer/api/run.svelte.ts';
  import NumberField from './NumberField.svelte';

  interface Props {
    fields: readonly Field[];
    /** Only those that have been changed. */
    values: FieldValues;
    save: (values: FieldValues) => Edit;
  }
  const { fields, values, save }: Props = $props();
</script>

{#each fields as field (field.id)}
  {const value = $derived(values[field.id] ?? field.value)}
  {const edit = (next: FieldValue): Edit => save({ ...values, [field.id]: next })}
  {const set = (next: FieldValue): unknown => apply(edit(next))}
  {#if field.kind === 'number'}
    <NumberField
      label={field.name}
      hint={field.hint}
      value={Number(value)}
      min={field.min}
      max={field.max}
      save={edit}
    />
  {:else if field.kind === 'flag'}
    <label class="flag" title={field.hint}>
      <input type="checkbox" bind:checked={() => value === true, set} />{field.name}
    </label>
  {:else}
    <label class="field" title={field.hint}>
      <span>{field.name}</span>
      <select aria-label={field.name} bind:value={() => value, set}>
        {#each field.choices as choice, at (at)}<option value={choice.value}>{choice.name}</option>{/each}
      </select>
    </label>
  {/if}
{/each}

<style>
  .flag {
    min-height: 30px;
    gap: 2px;
  }
</style>
