<!-- @component Picks a pool: anything on a character's sheet, or a typed code. -->
<script lang="ts" module>
  import type { Pool } from '#shared/dice/pool.ts';

  export interface Picked {
    pool: Pool;
    characterId: number | null;
  }
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import { live } from '#renderer/api/live.svelte.ts';
  import LongOptions from '#renderer/ui/LongOptions.svelte';

  interface Props {
    label: string;
    /** The code to start with. */
    initial?: string;
    /** The label of the pool to offer first on a character's sheet. */
    prefer?: string;
    onpick: (picked: Picked | null) => void;
  }
  const { label, initial = '', prefer, onpick }: Props = $props();

  let characterId = $state<number | null>(null);
  let code = $derived(initial);
  let wanted = $state(untrack(() => prefer));

  const rules = live('dice/rules');
  const rollers = live('odds/rollers');
  const pools = live('odds/pools', () => (characterId === null ? null : { characterId }));
  const typed = live('dice/read', () => (characterId === null && code.trim() ? { code } : null));

  const offered = $derived(pools.value ?? []);
  const chosen = $derived(offered.find(({ pool }) => pool.label === wanted) ?? offered[0]);
  const pool = $derived(characterId === null ? typed.value : chosen?.pool);

  $effect(() => {
    const picked = pool ? { pool, characterId } : null;
    untrack(() => onpick(picked));
  });
</script>

<div class="row fields">
  <label class="field grow">
    <span>{label}</span>
    <select bind:value={characterId}>
      <option value={null}>A dice code</option>
      <LongOptions items={rollers.value ?? []} chosen={characterId} />
    </select>
  </label>
  <label class="field grow">
    {#if characterId === null}
      <span>{label}’s code</span>
      <input placeholder={rules.value?.example} aria-invalid={typed.error !== undefined} bind:value={code} />
    {:else}
      <span>{label}’s rating</span>
      <select bind:value={() => chosen?.pool.label, (name) => (wanted = name)}>
        {#each offered as { pool, text }, index (index)}<option value={pool.label}>
            {pool.label}
            {text}
          </option>{/each}
      </select>
    {/if}
  </label>
</div>
{#if typed.error}<small class="bad">{typed.error}</small>{/if}
