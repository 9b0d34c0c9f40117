<!-- @component Rolls a table and shows what came up.  -->
<script lang="ts">
  import { signed } from '#shared/dice/code.ts';
  import { circumstancesSchema, type Circumstances } from '#shared/tables.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import DrawTree from './DrawTree.svelte';

  interface Props {
    id: string;
    /** How many rolls to show. */
    limit?: number;
    /** One of several things in a scene, rather than the point of the screen. */
    small?: boolean;
    /** Told of what the GM ticks and gives. */
    onchange?: (circumstances: Circumstances) => void;
  }
  const { id, limit = 1, small = false, onchange }: Props = $props();

  const asks = live('tables/asks', () => ({ id }));
  const rolls = live('tables/rolls', () => ({ id, limit }));
  const form = draft(
    () => ['table-roll', id],
    () => ({ rolled: null, circumstances: circumstancesSchema.prefault({}) }),
  );
  const { rolled, circumstances } = $derived(form);
  $effect(() => onchange?.($state.snapshot(circumstances)));

  function tick(name: string, on: boolean): void {
    circumstances.modifiers[name] = on;
  }

  function give(name: string, field: HTMLInputElement): void {
    if (field.validity.valid) circumstances.variables[name] = field.valueAsNumber;
  }

  async function roll(): Promise<void> {
    await spend(
      form,
      run('tables/roll', { id, ...circumstances, rolled: rolled ?? undefined }, { quiet: true }),
      'circumstances',
    );
  }
</script>

{#if asks.value}
  <form class="row" onsubmit={roll}>
    <button class={small ? 'small' : 'primary'}>
      {rolled === null ? `Roll ${asks.value.dice}` : 'Look it up'}
    </button>
    {#each asks.value.modifiers as { name, value, on } (name)}
      <label>
        <input
          type="checkbox"
          bind:checked={() => circumstances.modifiers[name] ?? on, (next) => tick(name, next)}
        />
        {name}
        {signed(value)}
      </label>
    {/each}
    {#each asks.value.variables as { name, label, value } (name)}
      <label>
        {label || name}
        <input
          type="number"
          required
          min="-1000000"
          max="1000000"
          value={circumstances.variables[name] ?? value}
          oninput={(event) => give(name, event.currentTarget)}
        />
      </label>
    {/each}
    <label class="muted real">Real dice <input type="number" bind:value={form.rolled} /></label><DraftMark
      of={form}
    />
  </form>
{:else if asks.error}
  <p class="muted">{asks.error}</p>
{/if}
{#if rolls.value?.length}
  <ol aria-label="Results" aria-live="polite">
    {#each rolls.value as roll, index (roll.id)}
      <li class={{ muted: index > 0 }}><DrawTree draw={roll.draw} /></li>
    {/each}
  </ol>
{/if}

<style>
  .real {
    margin-left: auto;
  }
  ol {
    max-height: 240px;
    margin: 0;
    padding: 0;
    overflow-y: auto;
    list-style: none;
  }
  li {
    padding: 6px 0;
    border-top: 1px solid var(--line);
  }
  li:first-child {
    font-size: 15px;
  }
</style>
