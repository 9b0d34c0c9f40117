<!-- @component Any pool against another. -->
<script lang="ts">
  import { formatChance } from '#shared/dice/chance.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import Bars from './Bars.svelte';
  import PoolPicker, { type Picked } from './PoolPicker.svelte';

  const rules = live('dice/rules');
  let first = $state.raw<Picked | null>(null);
  let second = $state.raw<Picked | null>(null);

  const example = $derived(rules.value?.example.split(' ')[0]);
  const comparison = live('odds/compare', () => first && second && { a: first.pool, b: second.pool });

  function load(): void {
    if (first && second) tray.load({ ...first, against: { ...second, passive: false } });
  }
</script>

<div class="grid">
  <Card><PoolPicker label="First pool" initial={example} onpick={(picked) => (first = picked)} /></Card>
  <Card><PoolPicker label="Second pool" initial={example} onpick={(picked) => (second = picked)} /></Card>
</div>
<Loaded query={comparison}>
  {#snippet children({ a, b, win, tie, lose, margins })}
    <Card title="Scores">
      {#snippet actions()}
        <span><b class="accent">■ {a.code}</b> averages {a.mean.toFixed(1)}</span>
        <span><b class="muted">■ {b.code}</b> averages {b.mean.toFixed(1)}</span>
      {/snippet}
      <Bars axis bars={a.bars} beside={b.bars} height={130} />
    </Card>
    <Card title="The first pool’s margin">
      {#snippet actions()}<button class="small" onclick={load}>Roll it</button>{/snippet}
      <p class="row outcomes">
        <span><span class="figure">{formatChance(lose, 1)}</span> loses</span>
        <span><span class="figure">{formatChance(tie, 1)}</span> ties</span>
        <span><span class="figure accent">{formatChance(win, 1)}</span> wins</span>
      </p>
      <Bars axis bars={margins} from={1} height={110} />
    </Card>
    <div class="grid tables">
      <Card title="At least">
        <table>
          <thead>
            <tr><th>Score</th><th class="number">{a.code}</th><th class="number">{b.code}</th></tr>
          </thead>
          <tbody>
            {#each a.bars as { from, atLeast }, index (from)}
              <tr>
                <th>{from}</th>
                <td class="number">{formatChance(atLeast, 1)}</td>
                <td class="number">{formatChance(b.bars[index]?.atLeast ?? 0, 1)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </Card>
      <Card title="Winning by">
        <table>
          <thead>
            <tr><th>Margin</th><th class="number">Exactly</th><th class="number">Or more</th></tr>
          </thead>
          <tbody>
            {#each margins.filter(({ from }) => from > 0) as { from, to, chance, atLeast } (from)}
              <tr>
                <th>{from}{to > from ? ` to ${to}` : ''}</th>
                <td class="number">{formatChance(chance, 1)}</td>
                <td class="number">{formatChance(atLeast, 1)}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      </Card>
    </div>
  {/snippet}
</Loaded>

<style>
  .outcomes {
    justify-content: space-around;
  }
  .tables {
    align-items: start;
  }
</style>
