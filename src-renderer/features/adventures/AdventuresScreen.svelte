<script lang="ts">
  import { counted } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import MarkdownText from '#renderer/ui/markdown/MarkdownText.svelte';
  import Page from '#renderer/ui/Page.svelte';

  const query = live('adventures/list');

  async function add(id: string): Promise<void> {
    const added = await run('adventures/add', { id });
    if (added) go(`#/sessions/${added.sessionIds[0]}`);
  }
</script>

<Page
  title="Adventures"
  subtitle="Each is added as a mission with planned sessions, which are then yours to change."
>
  <Loaded {query}>
    {#snippet children({ adventures, primers })}
      {#if adventures.length + primers.length === 0}
        <Empty title="This game comes with none" text="Plan a session, and write its scenes yourself.">
          <a class="button" href="#/sessions">Sessions</a>
        </Empty>
      {/if}
      <div class="grid columns">
        <div class="stack">
          {#each adventures as { id, name, summary, inferred, sessions, missionId } (id)}
            <Card title={name}>
              {#snippet actions()}
                {#if missionId}<a href="#/missions/{missionId}">In this campaign</a>{/if}
                {const adding = $derived(
                  missionId ? 'Add again' : `Add ${counted(sessions.length, 'session')}`,
                )}
                <button class={{ primary: !missionId }} aria-label="{adding}: {name}" onclick={() => add(id)}>
                  {adding}
                </button>
              {/snippet}
              <p>{summary}</p>
              {#each sessions as { title, scenes }, index (index)}
                <p class="muted">
                  {#if sessions.length > 1}<b>{title}:</b>{/if}
                  {scenes.join(' · ')}
                </p>
              {/each}
              {#if inferred}<small class="muted">Unofficial: {inferred}</small>{/if}
            </Card>
          {/each}
        </div>
        <div class="stack">
          {#each primers as { id, name, body, inferred, events, noteId } (id)}
            <Card title={name}>
              {#snippet actions()}
                {#if noteId}
                  <a href="#/notebook/{noteId}">In the notebook</a>
                {:else}
                  <button onclick={() => run('adventures/addPrimer', { id })}>Share with the players</button>
                {/if}
              {/snippet}
              <MarkdownText text={body} />
              {#if events.length > 0}
                <p class="muted">
                  It brings {counted(events.length, 'event')} to the <a href="#/timeline">timeline</a>.
                </p>
              {/if}
              {#if inferred}<small class="muted">Unofficial: {inferred}</small>{/if}
            </Card>
          {/each}
        </div>
      </div>
    {/snippet}
  </Loaded>
</Page>

<style>
  .columns {
    align-items: start;
  }
</style>
