<!-- @component What a vehicle carries, under the running totals of its building rules. -->
<script lang="ts">
  import { X } from 'lucide';
  import type { ResultOf } from '#main/api/table.ts';
  import type { Review } from '#shared/sheet.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Icon from '#renderer/ui/Icon.svelte';
  import InPlace from '#renderer/ui/InPlace.svelte';

  interface Props {
    id: number;
    mounts: ResultOf<'vehicles/builder'>['mounts'];
    budgets: Review['budgets'];
  }
  const { id, mounts, budgets }: Props = $props();

  const UNITS = { rounds: 'rounds', rating: 'dice' };
</script>

<Card title="Fitted">
  {#snippet actions()}
    {#each budgets as { name, text, spent, total } (name)}
      <span class={['pill', spent > total ? 'bad' : 'accent']}>{name} <b>{text}</b></span>
    {/each}
  {/snippet}
  <ul class="lines">
    {#each mounts as mount (mount.id)}
      <li>
        <span class="grow" title={mount.text}>{mount.name}</span>
        {#each ['rounds', 'rating'] as const as field (field)}
          {const value = $derived(mount[field])}
          {#if value !== null}
            <label>
              <InPlace
                class="inline"
                type="number"
                aria-label="{mount.name} {UNITS[field]}"
                required
                min="1"
                {value}
                save={(text) => [
                  'vehicles/adjustFitting',
                  { id, mountId: mount.id, changes: { [field]: Number(text) } },
                ]}
              />
              <small class="muted">{UNITS[field]}</small>
            </label>
          {/if}
        {/each}
        <button
          class="small quiet"
          aria-label="Take off {mount.name}"
          onclick={() => run('vehicles/unfit', { id, mountId: mount.id })}
        >
          <Icon of={X} />
        </button>
      </li>
    {:else}
      <li class="muted">Nothing yet. Pick from the catalog.</li>
    {/each}
  </ul>
</Card>

<style>
  label :global(input) {
    text-align: right;
  }
  small {
    width: 3.2em;
  }
</style>
