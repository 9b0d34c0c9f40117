<!-- @component The weapons and systems on offer. One that would not fit is greyed, and needs an override. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { matches } from '#shared/matches.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Ours from '#renderer/ui/Ours.svelte';

  const { id, catalog }: { id: number; catalog: ResultOf<'vehicles/builder'>['catalog'] } = $props();

  let search = $state('');
  const shown = $derived(catalog.filter(({ name, category, text }) => matches(search, name, category, text)));
</script>

<Card title="Catalog">
  {#snippet actions()}
    <input type="search" aria-label="Search the catalog" placeholder="Search" bind:value={search} />
  {/snippet}
  {#each Map.groupBy(shown, ({ category }) => category) as [category, fittings] (category)}
    <h3 class="muted">{category}</h3>
    <ul class="lines">
      {#each fittings as { id: fittingId, name, text, inferred, homebrew, problem } (fittingId)}
        <li title={problem}>
          <div class={['grow', { muted: problem }]}>
            {name}
            <Ours why={inferred} />
            <small class="muted">{text}</small>
          </div>
          {#if homebrew}
            <button
              class="small quiet"
              aria-label="Withdraw {name}"
              onclick={() => run('vehicles/withdraw', { kind: 'fittings', id: fittingId })}
            >
              Withdraw
            </button>
          {/if}
          <button
            class={['small', { quiet: problem }]}
            aria-label="{problem ? 'No room to fit' : 'Fit'} {name}"
            onclick={() => run('vehicles/fit', { id, fittingId }, { quiet: true })}
          >
            {problem ? 'No room' : 'Fit'}
          </button>
        </li>
      {/each}
    </ul>
  {:else}
    <p class="muted">Nothing matches.</p>
  {/each}
</Card>

<style>
  small {
    display: block;
    line-height: 1.25;
  }
</style>
