<!-- @component What the check found. It runs for as long as this is shown, so each doubt goes as it is settled. -->
<script lang="ts">
  import { counted } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import FirstFew from '#renderer/ui/FirstFew.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import NewlyHidden from './NewlyHidden.svelte';

  const query = live('campaign/check', () => ({}), { long: true });
</script>

<Loaded {query}>
  {#snippet children({ records, balances, problems, doubts, newlyHidden })}
    {#if problems.length > 0}
      <div class="notice bad" role="alert">
        <b>The check found {counted(problems.length, 'problem')}. An earlier backup may be sound.</b>
        <FirstFew items={problems} most={10}>
          {#snippet children(problem)}<p>{problem}</p>{/snippet}
        </FirstFew>
      </div>
    {:else}
      <p class="notice" role="status">
        The file is sound: {counted(records, 'record')} and {counted(balances, 'balance')} checked.
        {#if doubts.length > 0}<b>{counted(doubts.length, 'thing')} in the books may be wrong.</b>{/if}
      </p>
    {/if}
    {#if newlyHidden.length > 0}<NewlyHidden passages={newlyHidden} />{/if}
    {#if doubts.length > 0}
      <Card title="To look at">
        <p class="muted">The check has changed nothing. Each of these stays until you settle it.</p>
        <FirstFew items={doubts} most={20}>
          {#snippet children({ key, text, route, share })}
            <div class="doubt" role="group" aria-label={text}>
              <span class="grow">{text}</span>
              {#if share}<button class="small" onclick={() => run('awards/settle', share)}>
                  Put it right
                </button>{/if}
              <a class="button small" href="#{route}">Go there</a>
              <button class="small quiet" onclick={() => run('campaign/dismissDoubt', { key })}>
                Leave as it is
              </button>
            </div>
          {/snippet}
        </FirstFew>
      </Card>
    {/if}
  {/snippet}
</Loaded>

<style>
  .doubt {
    display: flex;
    gap: 8px;
    align-items: center;
    padding-top: 6px;
    border-top: 1px solid var(--line);
  }

  .doubt > :not(span) {
    flex: none;
  }
</style>
