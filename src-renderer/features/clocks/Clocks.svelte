<!-- @component Every clock in the campaign. -->
<script lang="ts">
  import { MOST_SEGMENTS } from '#shared/clocks.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import ClockTrack from './ClockTrack.svelte';

  const clocks = live('clocks/list');
  let name = $state('');
  let segments = $state(6);

  async function add(): Promise<void> {
    if (await run('clocks/create', { name, segments })) name = '';
  }
</script>

<Card>
  <form class="row" onsubmit={add}>
    <input
      class="grow"
      aria-label="New clock"
      placeholder="What is coming"
      required
      maxlength="200"
      bind:value={name}
    />
    <input type="number" aria-label="Segments" min="1" max={MOST_SEGMENTS} required bind:value={segments} />
    <button>Start</button>
  </form>
  {#if clocks.value?.length}
    <LongList items={clocks.value}>
      {#snippet children(clock)}<ClockTrack {clock} />{/snippet}
    </LongList>
  {:else}
    <p class="muted">A clock counts down to something, across scenes and sessions.</p>
  {/if}
</Card>
