<!-- @component Draws fields that the main process described. -->
<script lang="ts">
  import { X } from 'lucide';
  import type { FormField, FormValue, FormValues } from '#shared/homebrew.ts';
  import type { Edit } from '#renderer/api/autosave.svelte.ts';
  import { apply } from '#renderer/api/run.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import Field from './Field.svelte';

  interface Props {
    fields: FormField[];
    values: FormValues;
    save: (fieldId: string, value: FormValue) => Edit;
  }
  const { fields, values, save }: Props = $props();
</script>

<div class="boxes">
  {#each fields as field (field.id)}
    {#if field.kind === 'list'}
      {const rows = $derived(values[field.id] as FormValues[])}
      {const columns = $derived(field.fields?.filter(({ kind }) => kind !== 'id') ?? [])}
      <fieldset class="stack">
        <legend>{field.name}</legend>
        {#each rows as row, at (at)}
          <div class="row fields">
            {#each columns as column (column.id)}
              <Field
                field={column}
                bare={at > 0}
                value={row[column.id]}
                save={(value) => save(field.id, rows.with(at, { ...row, [column.id]: value }))}
              />
            {/each}
            <button
              type="button"
              class="small quiet"
              aria-label="Remove row {at + 1} of {field.name}"
              onclick={() => apply(save(field.id, rows.toSpliced(at, 1)))}
            >
              <Icon of={X} />
            </button>
          </div>
        {/each}
        <div>
          <button
            type="button"
            class="small"
            aria-label="Add to {field.name}"
            onclick={() => apply(save(field.id, [...rows, {}]))}
          >
            Add
          </button>
        </div>
      </fieldset>
    {:else}
      <Field {field} value={values[field.id]} save={(value) => save(field.id, value)} />
    {/if}
  {/each}
</div>

<style>
  .boxes {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(7.5em, 1fr));
    gap: 8px 12px;
    align-items: end;
  }
  fieldset {
    grid-column: 1 / -1;
    gap: 4px;
    min-width: 0;
    margin: 0;
    padding: 0;
    border: 0;
  }
  legend {
    padding: 4px 0;
    font-weight: 600;
  }
  .row {
    flex-wrap: nowrap;
  }
  .row > button {
    margin-bottom: 3px;
  }
</style>
