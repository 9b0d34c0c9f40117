<!-- @component The quick log: type a line, press Enter. The newest line is at the top, by the box. -->
<script lang="ts">
  import { Eye, EyeOff, X } from 'lucide';
  import { saveField } from '#renderer/api/autosave.svelte.ts';

  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import { momentText, timeText } from '#renderer/ui/format.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import { matches } from '#shared/matches.ts';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import { logLine } from './log-line.ts';
  import type { ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  const sessionId = $derived(session.id);
  const log = live('log/list', () => ({ sessionId }));
  const { form, enter } = logLine(() => sessionId);
  let search = $state('');

  const lines = $derived((log.value ?? []).filter((line) => matches(search, line.text)).reverse());

  const add = (shared: boolean) => enter({ shared, quiet: true });
</script>

<Card>
  <div class="row">
    <input
      class="grow"
      aria-label="New log line"
      placeholder="What just happened? Enter keeps it to yourself, Shift+Enter shares it"
      bind:value={form.text}
      onkeydown={(event) => event.key === 'Enter' && !event.isComposing && add(event.shiftKey)}
      {@attach (input) => input.focus()}
    />
    <button onclick={() => add(false)}>Add</button><DraftMark of={form} />
    {#if (log.value?.length ?? 0) > 12}
      <input type="search" size="10" aria-label="Search the log" placeholder="Search" bind:value={search} />
    {/if}
  </div>
  {#if log.value?.length}
    <LongList items={lines}>
      {#snippet children({ id, at, text, shared, sourceId })}
        <small class="muted nowrap" title={momentText(at)}>{timeText(at)}</small>
        {#if sourceId === null}
          <div class="grow">
            <MarkdownEditor
              look="inline"
              label="Log line"
              value={text}
              save={saveField('log/edit', id, 'text')}
            />
          </div>
        {:else}
          <span class="grow muted">{text}</span>
        {/if}
        <button
          class={['small quiet', { shared }]}
          title={shared ? 'Keep it to yourself' : 'Share it with the players'}
          aria-label="{shared ? 'Shared' : 'GM only'}: {text}"
          onclick={() => run('log/edit', { id, changes: { shared: !shared } }, { quiet: true })}
        >
          {#if shared}<Icon of={Eye} /> shared{:else}<Icon of={EyeOff} /> GM only{/if}
        </button>
        <button class="small quiet" aria-label="Delete: {text}" onclick={() => run('log/delete', { id })}>
          <Icon of={X} />
        </button>
      {/snippet}
    </LongList>
  {:else if log.value}
    <p class="muted">
      Jot things down as they happen. Rolls made while the session is open join the log too.
    </p>
  {/if}
</Card>

<style>
  button.shared {
    color: var(--good);
  }
</style>
