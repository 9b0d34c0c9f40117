<!-- @component The fields that a game describes, to go in a `.row.fields`. -->
<script lang="ts">
  import type { Field, FieldValue, FieldValues } from '#shared/fight.ts';
  import NumberField from './NumberField.svelte';

  interface Props {
    fields: readonly Field[];
    /** Only those that have been changed. */
    values: FieldValues;
    onchange: (values: FieldValues) => unknown;
  }
  const { fields, values, onchange }: Props = $props();
</script>

{#each fields as field (field.id)}
  {const value = $derived(values[field.id] ?? field.value)}
  {const set = (next: FieldValue): unknown => onchange({ ...values, [field.id]: next })}
  {#if field.kind === 'number'}
    <NumberField
      label={field.name}
      hint={field.hint}
      value={Number(value)}
      min={field.min}
      max={field.max}
      onchange={set}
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
