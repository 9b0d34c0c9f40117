<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import InPlace from '#renderer/ui/InPlace.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import Rollable from '#renderer/ui/Rollable.svelte';
  import type { VehicleView } from './vehicle.ts';

  const { vehicle }: { vehicle: VehicleView } = $props();

  const id = $derived(vehicle.id);
</script>

<Card title="Weapons">
  {#snippet actions()}
    {#if vehicle.needsResupply}<button class="small" onclick={() => run('vehicles/resupply', { id })}>
        Rearm
      </button>{/if}
  {/snippet}
  {#if vehicle.weapons.length === 0}
    <p class="muted">Unarmed. Fit weapons in the <a href="#/vehicles/{id}/build">Build</a> tab.</p>
  {:else}
    <table>
      <thead>
        <tr>
          {#each ['Weapon', ...vehicle.weaponColumns] as column (column)}<th>{column}</th>{/each}
          <th class="number">Rounds</th>
          <th>Out</th>
        </tr>
      </thead>
      <tbody>
        {#each vehicle.weapons as { mountId, name, inferred, lost, cells, ammunition } (mountId)}
          <tr class={{ lost }}>
            <th scope="row">{name} <Ours why={inferred} /></th>
            {#each cells as { text, pool, rider }, column (column)}
              <td>
                {#if pool && !lost}
                  <Rollable {pool} vehicleId={id} characterId={(rider ?? vehicle.pilot)?.id}>
                    <b>{text}</b>
                  </Rollable>
                {:else}<small>{text}</small>{/if}
              </td>
            {/each}
            <td class="number">
              {#if ammunition}
                <InPlace
                  class="inline"
                  type="number"
                  aria-label="{name} rounds"
                  required
                  min="0"
                  max={ammunition.full}
                  value={ammunition.left}
                  save={(text) => ['vehicles/setRounds', { id, mountId, left: Number(text) }]}
                /><small class="muted full">/ {ammunition.full}</small>
              {/if}
            </td>
            <td>
              <input
                type="checkbox"
                aria-label="{name} knocked out"
                checked={lost}
                onchange={() => run('vehicles/setLost', { id, mountId, lost: !lost })}
              />
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {/if}
</Card>

<style>
  tbody :is(th, td) {
    padding-block: 2px;
  }
  td:has(> small:only-child) {
    max-width: 24vw;
  }
  .full {
    display: inline-block;
    min-width: 2.6em;
    text-align: left;
  }
  .lost th {
    color: var(--bad);
    text-decoration: line-through;
  }
  td :global(input[type='number']) {
    width: 3.8em;
    text-align: right;
  }
</style>
