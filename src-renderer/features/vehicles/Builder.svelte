<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import InPlace from '#renderer/ui/InPlace.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Fitted from './Fitted.svelte';
  import FittingCatalog from './FittingCatalog.svelte';
  import Stats from './Stats.svelte';
  import type { VehicleView } from './vehicle.ts';

  const { vehicle }: { vehicle: VehicleView } = $props();

  const id = $derived(vehicle.id);
  const query = live('vehicles/builder', () => ({ id }));
</script>

{#snippet choice(
  name: string,
  options: { id: string; name: string; hint: string }[],
  value: string | undefined,
  onchange: (id: string) => unknown,
)}
  <li>
    <b class="caption">{name}</b>
    <Choice label={name} {options} {value} {onchange} />
    <small class="grow muted">{options.find((option) => option.id === value)?.hint}</small>
  </li>
{/snippet}

<Loaded {query}>
  {#snippet children(builder)}
    {#if builder.choices.length > 0}
      <Card>
        <ul class="lines choices">
          {#if builder.classes.length > 1}
            {@render choice('Class', builder.classes, builder.modelId, (modelId) =>
              run('vehicles/choose', { id, modelId }, { quiet: true }),
            )}
          {/if}
          {#each builder.choices as each (each.id)}
            {@render choice(each.name, each.options, each.chosen, (picked) =>
              run('vehicles/choose', { id, choices: { [each.id]: picked } }, { quiet: true }),
            )}
          {/each}
        </ul>
      </Card>
      <Stats stats={vehicle.stats} />
    {/if}
    <div class="grid columns">
      <div class="stack">
        {#if builder.catalog.length > 0}<Fitted
            {id}
            mounts={builder.mounts}
            budgets={vehicle.review.budgets}
          />{/if}
        <Card title="Customise">
          <div class="grid ratings">
            {#each builder.ratings as { id: ratingId, name, text, customised } (ratingId)}
              <label class="field">
                <span>{name}</span>
                <InPlace
                  class={{ accent: customised }}
                  value={text}
                  save={(text) => ['vehicles/customise', { id, ratingId, text }]}
                />
              </label>
            {/each}
          </div>
          <small class="muted">Empty a field to put it back as designed.</small>
        </Card>
      </div>
      {#if builder.catalog.length > 0}<FittingCatalog {id} catalog={builder.catalog} />{/if}
    </div>
  {/snippet}
</Loaded>

<style>
  .caption {
    width: 3.6em;
  }
  .choices > li:first-child {
    border-top: 0;
  }
  .columns {
    align-items: start;
  }
  .ratings {
    --column: 104px;
    gap: 6px 8px;
  }
</style>
