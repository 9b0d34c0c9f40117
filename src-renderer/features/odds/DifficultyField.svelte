<!-- @component A difficulty, by the game's word for it or as any number. An `optional` one can be cleared. -->
<script lang="ts">
  import type { NamedDifficulty } from '#shared/dice/rules.ts';

  interface Props {
    label?: string;
    named: readonly NamedDifficulty[];
    value: number | null;
    optional?: boolean;
    onchange: (value: number | null) => void;
  }
  const { label = 'Against', named, value, optional = false, onchange }: Props = $props();

  const exact = $derived(named.find((each) => each.value === value));
  const band = $derived(
    value === null ? undefined : named.find(({ upTo }) => upTo !== undefined && value <= upTo),
  );

  function choose(text: string): void {
    if (text !== '' || optional) onchange(text === '' ? null : Number(text));
  }
</script>

<span class="difficulty">
  <span class="muted grow nowrap">{label}</span>
  {#if named.length > 0}
    <select aria-label="Named difficulty" bind:value={() => String(exact?.value ?? ''), choose}>
      {#if !exact}<option value="">{value === null ? 'Nothing' : (band?.name ?? 'Other')}</option>{/if}
      {#each named as each (each.value)}<option value={String(each.value)}>
          {each.name}
          {each.value}
        </option>{/each}
    </select>
  {/if}
  <input
    type="number"
    aria-label="Difficulty"
    {value}
    required={!optional}
    min="-10000"
    max="10000"
    oninput={({ currentTarget }) => currentTarget.validity.valid && choose(currentTarget.value)}
    onchange={({ currentTarget }) => currentTarget.reportValidity()}
  />
</span>

<style>
  .difficulty {
    display: flex;
    align-items: center;
    gap: 4px;
  }
  .grow {
    flex: 1 0 auto;
  }
  select,
  input {
    min-height: 24px;
    padding: 0 2px 0 4px;
    border-color: var(--line);
  }
  input[type='number'] {
    flex: none;
    width: 3.4em;
  }
</style>
