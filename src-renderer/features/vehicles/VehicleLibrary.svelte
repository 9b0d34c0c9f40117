<script lang="ts">
  import { matches } from '#shared/matches.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import { openMade } from './vehicle.ts';

  const { search }: { search: string } = $props();

  const library = live('vehicles/library');
  const shown = $derived(
    (library.value ?? []).filter(({ name, group, summary, weapons }) =>
      matches(search, name, group, summary, weapons),
    ),
  );
  const pilotId = $derived(Number(route.query.get('pilot')) || null);

  function add(modelId: string | null, ready: boolean): Promise<void> {
    return openMade(run('vehicles/create', { modelId, pilotId }), ready ? 'sheet' : 'build');
  }
</script>

{#each Map.groupBy(shown, ({ group }) => group) as [group, models] (group)}
  <Card title={group}>
    <ul class="lines">
      {#each models as model (model.id)}
        <li>
          <div class="grow">
            <b>{model.name}</b>
            <span class="muted">{model.summary}</span>
            <Ours why={model.inferred} />
            <div><small>{model.stats}</small></div>
            <div class="muted"><small>{model.weapons}</small></div>
          </div>
          {#if model.homebrew}
            <button
              class="small quiet"
              aria-label="Withdraw {model.name}"
              onclick={() => run('vehicles/withdraw', { kind: 'vehicles', id: model.id })}
            >
              Withdraw
            </button>
          {/if}
          <button
            class="small"
            aria-label="{model.ready ? 'Add' : 'Build'} {model.name}"
            onclick={() => add(model.id, model.ready)}
          >
            {model.ready ? 'Add' : 'Build'}
          </button>
        </li>
      {/each}
    </ul>
  </Card>
{:else}
  {#if search}<p class="muted">Nothing matches.</p>{/if}
{/each}
<div class="row">
  <button onclick={() => add(null, false)}>Start from nothing</button>
  <span class="muted">Rate it yourself. Any vehicle can be saved to this library from its menu.</span>
</div>
