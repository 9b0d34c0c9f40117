<script lang="ts">
  import type { FormField, FormValue } from '#shared/homebrew.ts';
  import type { Edit } from '#renderer/api/autosave.svelte.ts';
  import { apply } from '#renderer/api/run.svelte.ts';
  import InPlace from '#renderer/ui/InPlace.svelte';

  interface Props {
    field: FormField;
    value: FormValue | undefined;
    /** Leaves the caption off, under a row that has it. */
    bare?: boolean;
    save: (value: FormValue) => Edit;
  }
  const { field, value = '', bare = false, save }: Props = $props();
  const { name, kind, required, choices = [], range, fraction } = $derived(field);
  const suggestions = $props.id();

  const onchange = (changed: FormValue): unknown => apply(save(changed));
  const report = ({ currentTarget }: { currentTarget: { value: string } }): unknown =>
    onchange(currentTarget.value);
</script>

{#if kind === 'flag'}
  <label class="flag">
    <input
      type="checkbox"
      checked={value === true}
      onchange={(event) => onchange(event.currentTarget.checked)}
    />
    {name}
  </label>
{:else if kind === 'ticks'}
  {const ticked = $derived(value as string[])}
  <div class="row ticks" role="group" aria-label={name}>
    <span class="muted">{name}</span>
    {#each choices as choice (choice.id)}
      <label>
        <input
          type="checkbox"
          checked={ticked.includes(choice.id)}
          onchange={({ currentTarget }) =>
            onchange(
              currentTarget.checked ? [...ticked, choice.id] : ticked.filter((id) => id !== choice.id),
            )}
        />
        {choice.name}
      </label>
    {/each}
  </div>
{:else}
  <label class={['field', kind]}>
    <span class={{ 'visually-hidden': bare }}>{name}</span>
    {#if kind === 'choice'}
      <select aria-label={name} {required} {value} onchange={report}>
        {#if !required || value === ''}<option value=""></option>{/if}
        {#each choices as choice (choice.id)}<option value={choice.id}>{choice.name}</option>{/each}
      </select>
    {:else if kind === 'paragraph'}
      <InPlace paragraph maxlength={2000} value={value as string} {save} />
    {:else if kind === 'number' || kind === 'money'}
      <InPlace
        type="number"
        min={range?.[0] ?? 0}
        max={range?.[1]}
        step={fraction || kind === 'money' ? 'any' : 1}
        {required}
        value={value as string | number}
        {save}
      />
    {:else}
      <InPlace
        list={choices.length > 0 ? suggestions : undefined}
        placeholder={kind === 'pips' ? 'such as 3D+1' : ''}
        {required}
        value={value as string}
        {save}
      />
      <datalist id={suggestions}>
        {#each choices as choice (choice.id)}<option>{choice.name}</option>{/each}
      </datalist>
    {/if}
  </label>
{/if}

<style>
  .field {
    flex: 1;
    min-width: 0;
    text-align: left;
  }
  .field > span {
    white-space: normal;
  }
  .field > :global(:is(input, select, textarea)) {
    width: 100%;
  }
  .text,
  .choice {
    flex: 3;
    grid-column: span 2;
  }
  .flag {
    grid-column: span 2;
    padding-block: 5px;
    white-space: nowrap;
  }
  .paragraph,
  .ticks {
    grid-column: 1 / -1;
  }
</style>
