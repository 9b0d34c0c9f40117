<!-- @component A vehicle's numbers in a strip. Pointing at one shows its working. -->
<script lang="ts">
  import { workingOf } from '#shared/dice/pool.ts';
  import type { DerivedValue } from '#shared/sheet.ts';
  import Ours from '#renderer/ui/Ours.svelte';

  const { stats }: { stats: DerivedValue[] } = $props();
</script>

<dl>
  {#each stats as stat (stat.id)}
    <div title={workingOf(stat.modifiers, stat.text).join(', ')}>
      <dt class="muted"><small>{stat.name}</small></dt>
      <dd>
        <div class="figure">{stat.text}</div>
        <Ours why={stat.inferred} />
      </dd>
    </div>
  {/each}
</dl>

<style>
  dl {
    display: flex;
    flex-wrap: wrap;
    gap: 6px;
    margin: 0;
  }
  dl > div {
    flex: 1 1 auto;
    max-width: 220px;
    padding: 4px 10px 6px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--card);
  }
  dd {
    margin: 0;
  }
</style>
