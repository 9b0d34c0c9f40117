<!-- @component Every clock in the campaign. -->
<script lang="ts">
  import { MOST_SEGMENTS } from '#shared/clocks.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import ClockTrack from './ClockTrack.svelte';

  const clocks = live('clocks/list');
  const form = draft(
    () => ['clock'],
    () => ({ name: '', segments: 6 }),
  );

  async function add(): Promise<void> {
    await spend(form, run('clocks/create', { ...form }), 'segments');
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
      bind:value={form.name}
    />
    <input
      type="number"
      aria-label="Segments"
      min="1"
      max={MOST_SEGMENTS}
      required
      bind:value={form.segments}
    />
    <button>Start</button><DraftMark of={form} />
  </form>
  {#if clocks.value?.length}
    <LongList items={clocks.value}>
      {#snippet children(clock)}<ClockTrack {clock} />{/snippet}
    </LongList>
  {:else}
    <p class="muted">A clock counts down to something, across scenes and sessions.</p>
  {/if}
</Card>
