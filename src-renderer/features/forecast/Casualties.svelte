<!-- @component Each character's chance of being hurt, put down or killed. -->
<script lang="ts">
  import { estimateText, type Forecast } from '#shared/forecast.ts';

  const { figures }: { figures: Forecast['figures'] } = $props();
</script>

<table>
  <thead>
    <tr>
      <th>Who</th><td></td><th class="number">Hurt</th><th class="number">Down</th><th class="number">
        Killed
      </th><th class="number">Shots</th>
    </tr>
  </thead>
  <tbody>
    {#each figures as { name, hurt, down, killed, shots }, index (index)}
      <tr>
        <td class="ellipsis" title={name}>{name}</td>
        <td class="chart">
          <div class="bar">
            <span style:width="{killed * 100}%" style:background="var(--ink)"></span>
            <span style:width="{(down - killed) * 100}%" style:background="var(--bad)"></span>
            <span style:width="{(hurt - down) * 100}%" style:background="light-dark(#dd9a3c, #f0a05a)"></span>
          </div>
        </td>
        {#each [hurt, down, killed] as chance, column (column)}<td class="number">
            {estimateText(chance)}
          </td>{/each}
        <td class="number muted">{shots.toFixed(shots < 10 ? 1 : 0)}</td>
      </tr>
    {/each}
  </tbody>
</table>

<style>
  .ellipsis {
    max-width: min(16em, 12vw);
  }
  .chart {
    width: 22%;
  }
  .bar {
    display: flex;
    height: 7px;
    overflow: hidden;
    border-radius: 4px;
    background: var(--line);
  }
</style>
