<!-- @component Changes one figure in the middle of a fight. Each change counts at once. -->
<script lang="ts">
  import type { FigureStatus } from '#shared/fight.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import type { Play, TrackedFight } from '../encounter.ts';
  import Fields from '../Fields.svelte';

  interface Props {
    id: number;
    fight: TrackedFight;
    who: number;
    play: Play;
    onclose: () => void;
  }
  const { id, fight, who, play, onclose }: Props = $props();

  const STATUSES: Record<FigureStatus, string> = {
    active: 'Fighting',
    waiting: 'Yet to arrive',
    down: 'Out of the fight',
    dead: 'Dead',
    fled: 'Left the field',
    surrendered: 'Surrendered',
    removed: 'Taken out of the encounter',
  };

  const figure = $derived(fight.figures[who]);
  const origin = $derived(fight.origins[who]);
  const fields = live('fights/figure', () => ({ id, who }));
</script>

{#if figure}
  <Dialog title={figure.name} wide {onclose}>
    <div class="row fields">
      <label class="field">
        <span>Status</span>
        <select
          aria-label="Status"
          bind:value={
            () => figure.status, (status) => play({ kind: 'edit', edit: { kind: 'status', who, status } })
          }
        >
          {#each Object.entries(STATUSES) as [value, name] (value)}<option {value}>{name}</option>{/each}
        </select>
      </label>
      <label class="field">
        <span>Side</span>
        <select
          aria-label="Side"
          bind:value={
            () => figure.side, (side) => play({ kind: 'edit', edit: { kind: 'change-side', who, side } })
          }
        >
          {#each fight.sides as { name }, side (side)}<option value={side}>{name}</option>{/each}
        </select>
      </label>
      {#if origin?.characterId}<a class="button quiet" href="#/characters/{origin.characterId}">
          Their sheet
        </a>{/if}
      {#if origin?.vehicleId}<a class="button quiet" href="#/vehicles/{origin.vehicleId}">
          Their vehicle
        </a>{/if}
    </div>
    <div class="row fields">
      <Fields
        fields={fields.value ?? []}
        values={{}}
        save={(values) => [
          'fights/play',
          { id, move: { kind: 'edit', edit: { kind: 'figure', who, values } } },
        ]}
      />
    </div>
  </Dialog>
{/if}
