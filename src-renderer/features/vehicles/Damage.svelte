<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import type { VehicleView } from './vehicle.ts';

  const { vehicle }: { vehicle: VehicleView } = $props();

  const id = $derived(vehicle.id);
</script>

<Card title="Damage">
  {#snippet actions()}
    {#if vehicle.damaged}<button class="small" onclick={() => run('vehicles/repair', { id })}>
        Repair all
      </button>{/if}
  {/snippet}
  <ul class="lines">
    {#each vehicle.tracks as { id: track, name, effect, most, taken } (track)}
      <li>
        <span class={['nowrap', { bad: taken > 0 }]}>{name}</span>
        <small class="grow muted">{effect}</small>
        {#if most === 1}
          <input
            type="checkbox"
            aria-label={name}
            checked={taken > 0}
            onchange={() => run('vehicles/setDamage', { id, track, steps: taken > 0 ? 0 : 1 })}
          />
        {:else}
          <Stepper
            label={name}
            text={taken}
            onlower={taken > 0 && (() => run('vehicles/setDamage', { id, track, steps: 'less' }))}
            onraise={taken < most && (() => run('vehicles/setDamage', { id, track, steps: 'more' }))}
          />
        {/if}
      </li>
    {/each}
  </ul>
  {#if vehicle.hits.length > 0 && !vehicle.destroyed}
    <div class="row">
      {#each vehicle.hits as { id: hit, name } (hit)}
        <button class="small" onclick={() => run('vehicles/hit', { id, hit })}>{name}</button>
      {/each}
      <button class="small" onclick={() => run('vehicles/destroy', { id })}>Wrecked</button>
    </div>
  {/if}
</Card>

<style>
  /* In line with the steppers' numbers. */
  input {
    margin: 5px 40px;
  }
</style>
