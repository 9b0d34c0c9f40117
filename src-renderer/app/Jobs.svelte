<!-- @component The progress of long work, each with its Cancel button. -->
<script lang="ts">
  import { cancelJob, jobs } from '../api/jobs.svelte.ts';

  /** Nothing outside a modal dialog can be clicked, so it moves into one that is open. */
  function onTop(layer: HTMLElement): void {
    const home = layer.parentElement;
    $effect(() => {
      const isBusy = [...jobs.values()].length > 0;
      const parent = (isBusy && document.querySelector('dialog:modal')) || home;
      if (layer.parentElement !== parent) parent?.append(layer);
      layer.togglePopover(isBusy);
    });
  }
</script>

<p class="said" role="status">{[...jobs.values()].map(({ doing }) => doing).join('. ')}</p>
<div>
  <section class="jobs" popover="manual" aria-label="Work under way" {@attach onTop}>
    {#each jobs as [job, { doing, share }] (job)}
      <div class="job">
        <label for="progress-{job}">{doing}…</label>
        <button type="button" class="small" aria-describedby="progress-{job}" onclick={() => cancelJob(job)}>
          Cancel
        </button>
        {#if share === undefined}
          <progress id="progress-{job}"></progress>
        {:else}
          <progress id="progress-{job}" value={share}></progress>
        {/if}
      </div>
    {/each}
  </section>
</div>

<style>
  .said {
    position: fixed;
    top: 0;
    clip-path: inset(50%);
  }
  .jobs {
    inset: auto 14px 14px auto;
    width: 280px;
    padding: 4px 12px;
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--card);
    box-shadow: var(--shadow);
    color: var(--ink);
  }
  .job {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: 4px var(--gap);
    margin: 6px 0;
  }
  label {
    overflow-wrap: anywhere;
  }
  progress {
    grid-column: 1 / -1;
    width: 100%;
    accent-color: var(--accent);
  }
</style>
