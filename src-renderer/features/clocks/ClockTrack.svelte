<!-- @component A clock. Clicking a segment fills up to it, and clicking the last filled one empties it. -->
<script lang="ts">
  import { MOST_SEGMENTS, type Clock } from '#shared/clocks.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import ShowButton from '../player-screen/ShowButton.svelte';

  const { clock }: { clock: Clock } = $props();

  const { id, name, segments, filled, shared } = $derived(clock);

  const edit = (changes: Partial<Pick<Clock, 'segments' | 'shared'>>) => run('clocks/edit', { id, changes });
</script>

<span class="row" role="group" aria-label="Clock {name}">
  <TextField inline label="Clock name" value={name} save={saveField('clocks/edit', id, 'name')} />
  <span class="segments" style:--across={segments > 12 ? Math.ceil(segments / 2) : segments}>
    {#each { length: segments }, at (at)}
      <button
        aria-label="Segment {at + 1} of {segments}"
        aria-pressed={at < filled}
        onclick={() => run('clocks/fill', { id, filled: at + 1 === filled ? at : at + 1 }, { quiet: true })}
      ></button>
    {/each}
  </span>
  {#if filled === segments}<span class="pill bad">full</span>{/if}
  {#if shared}<span class="pill">shared</span>{/if}
  <ShowButton icon shown={{ kind: 'clock', id }} />
  <Menu
    small
    label="More for the clock {name}"
    items={[
      segments < MOST_SEGMENTS && { label: 'One more segment', run: () => edit({ segments: segments + 1 }) },
      segments > 1 && { label: 'One segment fewer', run: () => edit({ segments: segments - 1 }) },
      {
        label: shared ? 'Keep from the players' : 'Share with the players',
        run: () => edit({ shared: !shared }),
      },
      { label: 'Delete', danger: true, run: () => run('clocks/delete', { id }) },
    ]}
  />
</span>

<style>
  .row {
    min-width: 0;
  }
  .segments {
    display: inline-flex;
    flex-wrap: wrap;
    max-width: calc(var(--across) * 26px);
  }
  .segments button {
    width: 26px;
    min-height: 24px;
    padding: 6px 2px;
    border: 0;
    background: var(--line) content-box;
  }
  .segments button:hover {
    background-color: var(--line-strong);
  }
  .segments button[aria-pressed='true'] {
    background-color: var(--accent);
  }
</style>
