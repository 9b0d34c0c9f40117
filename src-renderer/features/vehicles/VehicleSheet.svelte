<script lang="ts">
  import { workingOf } from '#shared/dice/pool.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import Rollable from '#renderer/ui/Rollable.svelte';
  import Damage from './Damage.svelte';
  import Stats from './Stats.svelte';
  import type { VehicleView } from './vehicle.ts';
  import Weapons from './Weapons.svelte';

  const { vehicle }: { vehicle: VehicleView } = $props();

  function working({ text, modifiers }: VehicleView['rolls'][number]): string {
    return workingOf(modifiers, text).join(', ');
  }
</script>

<Stats stats={vehicle.stats} />
{#if vehicle.weaponColumns.length > 0}<Weapons {vehicle} />{/if}
<div class="grid">
  {#if vehicle.weaponColumns.length > 0}
    <Card title="Rolls">
      <ul class="lines">
        {#each vehicle.rolls as roll (roll.id)}
          <li>
            <span class="nowrap">{roll.name}</span>
            <Ours why={roll.inferred} />
            <small class="grow muted ellipsis working" title={working(roll)}>{working(roll)}</small>
            <Rollable pool={roll.pool} vehicleId={vehicle.id} characterId={vehicle.pilot?.id}>
              <b>{roll.text}</b>
            </Rollable>
          </li>
        {/each}
      </ul>
      {#if !vehicle.pilot}<p class="muted">Choose a pilot above to roll with their ratings.</p>{/if}
    </Card>
  {/if}
  <Damage {vehicle} />
</div>
{#if vehicle.options.length + vehicle.systems.length > 0}
  <Card title="Systems">
    <ul class="lines">
      {#each vehicle.options as { name, summary } (name)}
        <li><b class="nowrap">{name}</b> <span class="muted">{summary}</span></li>
      {/each}
      {#each vehicle.systems as { mountId, name, summary, inferred, lost } (mountId)}
        <li>
          <b class={['nowrap', { bad: lost }]}>{name}</b>
          <Ours why={inferred} />
          <span class="grow muted">{summary}</span>
          <label class="muted nowrap">
            <input
              type="checkbox"
              aria-label="{name} knocked out"
              checked={lost}
              onchange={() => run('vehicles/setLost', { id: vehicle.id, mountId, lost: !lost })}
            />
            <small>Out</small>
          </label>
        </li>
      {/each}
    </ul>
  </Card>
{/if}
{#if vehicle.summary}<p class="muted">{vehicle.summary}</p>{/if}

<style>
  .working {
    text-align: right;
  }
</style>
