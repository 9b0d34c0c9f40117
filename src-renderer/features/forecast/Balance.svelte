<!-- @component Finds the number of foes that gives the party a chosen chance. -->
<script lang="ts">
  import { onDestroy } from 'svelte';
  import { SvelteMap } from 'svelte/reactivity';
  import type { FoeDial } from '#main/campaign/forecast/what-ifs.ts';
  import { estimateText, nextCount, type ForecastSubject } from '#shared/forecast.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { refine } from './forecasting.svelte.ts';

  const { subject, dials }: { subject: ForecastSubject; dials: FoeDial[] } = $props();

  const RUNS = 1500;
  const NEAR_ENOUGH = 0.1;

  let percent = $state(70);
  let chosen = $state(0);
  let search = $state.raw<{ dial: FoeDial; wanted: number; tried: SvelteMap<number, number> } | null>(null);
  let running = $state(false);
  let error = $state('');

  const tried = $derived([...(search?.tried ?? [])].sort(([a], [b]) => a - b));
  const miss = (chance: number): number => Math.abs(chance - (search?.wanted ?? 0));
  const nearest = $derived(tried.toSorted(([, a], [, b]) => miss(a) - miss(b))[0]);

  async function balance(): Promise<void> {
    const dial = dials[chosen];
    if (!dial) return;
    const mine = (search = { dial, wanted: percent / 100, tried: new SvelteMap<number, number>() });
    const wanted = (): boolean => running && search === mine && !error;
    [running, error] = [true, ''];
    for (let value; wanted() && (value = nextCount(mine.tried, mine.wanted, dial)) !== null;) {
      const whatIf = { ...dial.whatIf, value };
      await refine({ ...subject, whatIf }, RUNS, wanted, (reply) => {
        if (reply.ok) mine.tried.set(whatIf.value, reply.result.winRate);
        else error = reply.error;
      });
    }
    if (search === mine) running = false;
  }

  onDestroy(() => (running = false));
</script>

<form class="row" aria-label="Balance it" aria-busy={running} onsubmit={balance}>
  <label>For a chance of <input type="number" required min="1" max="99" bind:value={percent} /> %</label>
  <label>
    vary
    <select bind:value={chosen}>
      {#each dials as { name }, at (at)}<option value={at}>{name}</option>{/each}
    </select>
  </label>
  {#if running}
    <button type="button" onclick={() => (running = false)}>Stop</button>
  {:else}
    <button>Balance it</button>
  {/if}
  {#each tried as [count, chance] (count)}
    <span class={['pill', { accent: !running && count === nearest?.[0] }]}>
      <b>{count}</b>: {estimateText(chance)}
    </span>
  {/each}
  {#if search && nearest && !running && !error}
    {const { dial } = $derived(search)}
    {const [value] = $derived(nearest)}
    {#if tried.every(([, chance]) => chance > (search?.wanted ?? 0) + NEAR_ENOUGH) && search.tried.has(dial.max)}
      <span class="muted">No number of those makes it that hard. Vary something else.</span>
    {:else if value === dial.value}
      <span class="muted">It is as near as it can be.</span>
    {:else if dial.adoptable || value === 0}
      <button
        type="button"
        class="primary"
        onclick={() => run('forecast/adopt', { id: subject.id, whatIf: { ...dial.whatIf, value } })}
      >
        Use {value}
      </button>
    {/if}
  {/if}
  {#if error}<span class="bad">{error}</span>{/if}
</form>

<style>
  form {
    padding-top: 8px;
    border-top: 1px solid var(--line);
  }
</style>
