<!-- @component Which team a side is on, told as whom it fights beside. -->
<script lang="ts">
  import type { Side } from '#shared/fight.ts';
  import { listed } from '#shared/wording.ts';

  interface Props {
    side: Side;
    sides: Side[];
    team: number;
    onchange: (team: number) => unknown;
  }
  const { side, sides, team, onchange }: Props = $props();

  const others = $derived(
    Map.groupBy(
      sides.filter((other) => other !== side),
      (other) => other.team,
    ),
  );
  const alone = $derived([team, side.team].find((own) => !others.has(own)) ?? Math.max(...others.keys()) + 1);
</script>

<label class="field">
  <span>Fights beside</span>
  <select aria-label="Fights beside" bind:value={() => team, onchange}>
    <option value={alone}>Nobody</option>
    {#each others as [number, allies] (number)}<option value={number}>
        {listed(allies.map(({ name }) => name))}
      </option>{/each}
  </select>
</label>
