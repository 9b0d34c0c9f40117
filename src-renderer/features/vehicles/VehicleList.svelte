<script lang="ts">
  import { matches } from '#shared/matches.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import LongList from '#renderer/ui/LongList.svelte';

  const { search }: { search: string } = $props();

  const query = live('vehicles/list');
  const flight = live('vehicles/flight');
</script>

{#each flight.value?.warnings ?? [] as warning (warning)}<p class="notice" role="status">{warning}</p>{/each}
<Loaded {query}>
  {#snippet children(vehicles)}
    {#if vehicles.length === 0}
      <Empty
        title="No vehicles yet"
        text="Take a design from the library, fit it out, and put someone at the controls."
      >
        <a class="button" href="#/vehicles/library">Open the library</a>
      </Empty>
    {:else}
      <Card>
        <LongList
          items={vehicles.filter(({ name, design, pilot, weapons }) =>
            matches(search, name, design, pilot, weapons),
          )}
        >
          {#snippet children(vehicle)}
            <div class="grow">
              <a href="#/vehicles/{vehicle.id}"><b>{vehicle.name}</b></a>
              {#if vehicle.design !== vehicle.name}<span class="muted">{vehicle.design}</span>{/if}
              <div class="muted ellipsis" title={vehicle.weapons}><small>{vehicle.weapons}</small></div>
            </div>
            {#if vehicle.condition}
              <span class={['pill', vehicle.condition === 'Destroyed' ? 'bad' : 'accent']}>
                {vehicle.condition}
              </span>
            {/if}
            <span class="pilot ellipsis">{vehicle.pilot}</span>
          {/snippet}
        </LongList>
      </Card>
    {/if}
  {/snippet}
</Loaded>

<style>
  .pilot {
    width: 22%;
  }
</style>
