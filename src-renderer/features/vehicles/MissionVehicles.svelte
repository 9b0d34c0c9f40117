<!-- @component A mission's vehicles and their loadouts. It shows nothing when the team has none. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import LoadoutPicker from './LoadoutPicker.svelte';

  const { missionId }: { missionId: number } = $props();

  const query = live('loadouts/ofMission', () => ({ missionId }));
  const mission = $derived(query.value);
</script>

{#if mission?.vehicles.length}
  <Card title="Vehicles">
    {#each mission.warnings as warning (warning)}<p class="notice" role="status">{warning}</p>{/each}
    <ul class="lines">
      {#each mission.vehicles as { id, title, pilot, loadout, weapons, saved } (id)}
        <li>
          <div class="grow">
            <a href="#/vehicles/{id}"><b>{title}</b></a>
            <span class="muted">{pilot}</span>
            <div class="muted">
              <small>
                {weapons}
                {#if !mission.ended}<span class="bad">{loadout?.problem}</span>{/if}
              </small>
            </div>
          </div>
          {#if !mission.ended && (saved.length > 0 || loadout)}
            <LoadoutPicker vehicleId={id} {missionId} label="Loadout for {title}" planned={loadout} {saved} />
          {/if}
        </li>
      {/each}
    </ul>
  </Card>
{/if}
