<!-- @component What has happened, newest first. Any choice or roll can be gone back to. -->
<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import type { TrackedFight } from '../encounter.ts';

  interface Props {
    id: number;
    fight: TrackedFight;
    /** Left out when the whole log is showing. */
    onmore?: () => void;
  }
  const { id, fight, onmore }: Props = $props();

  const lines = $derived(fight.log.toReversed());
</script>

<Card title="Log">
  <ol class="lines" aria-label="What has happened">
    {#each lines as { stepId, answer, kind, text, faces, round }, at (at)}
      <li class={[kind, { earlier: stepId !== lines[0]?.stepId }]}>
        <small class="muted" title="In {fight.roundWord} {round}">{round}</small>
        <span class="grow">
          {text}
          {#if faces?.length}<small class="muted">[{faces.join(' ')}]</small>{/if}
        </span>
        {#if answer !== null && fight.result === null}
          <button
            class="small quiet"
            title="Go back to this and answer it again"
            onclick={() => run('fights/goBack', { id, stepId, answer })}
          >
            Change
          </button>
        {/if}
      </li>
    {/each}
  </ol>
  {#if onmore}<button class="small" onclick={onmore}>Show earlier lines</button>{/if}
</Card>

<style>
  ol {
    max-height: var(--log-height, 60vh);
    overflow-y: auto;
  }
  .lines > li {
    align-items: baseline;
    padding: 1px 6px;
  }
  li:not(.earlier) {
    background: var(--accent-wash);
  }
  .event {
    font-weight: 600;
  }
  .edit {
    font-style: italic;
  }
  button.quiet {
    min-height: 20px;
  }
</style>
