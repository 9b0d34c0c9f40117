<!-- @component The game's suggested premises, for a campaign that has not been played yet. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { listed } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';

  const frames = live('overview/frames');

  const suits = (templates: string[]): string => (templates.length > 0 ? `Suits ${listed(templates)}.` : '');

  async function adopt({ name, summary, templates }: ResultOf<'overview/frames'>[number]): Promise<void> {
    const note = await run('notes/create', { name, kind: 'lore', body: `${summary}\n\n${suits(templates)}` });
    if (note) go(`#/notebook/${note.id}`);
  }
</script>

{#if frames.value?.length}
  <Card title="Starting points">
    <ul class="lines">
      {#each frames.value as frame (frame.id)}
        <li>
          <span class="grow">
            <b>{frame.name}.</b>
            {frame.summary} <span class="muted">{suits(frame.templates)}</span>
          </span>
          <button class="small" aria-label="Start a note from {frame.name}" onclick={() => adopt(frame)}>
            Start a note
          </button>
        </li>
      {/each}
    </ul>
  </Card>
{/if}
