<!-- @component The quick log: type a line, press Enter. The newest line is at the top, by the box. -->
<script lang="ts">
  import { Eye, EyeOff, X } from 'lucide';
  import { onDestroy } from 'svelte';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { connection, send } from '#renderer/api/connection.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import { momentText, timeText } from '#renderer/ui/format.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import { matches } from '#shared/matches.ts';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import type { ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  // svelte-ignore state_referenced_locally
  const sessionId = session.id;
  const { campaign } = connection;
  const log = live('log/list', () => ({ sessionId }));
  let text = $state('');
  let search = $state('');

  const lines = $derived((log.value ?? []).filter((line) => matches(search, line.text)).reverse());

  async function add(shared: boolean): Promise<void> {
    const typed = text;
    if (!typed.trim()) return;
    text = '';
    if (!(await run('log/add', { sessionId, text: typed, shared }, { quiet: true }))) text ||= typed;
  }

  // A line that was typed but not entered is kept too.
  onDestroy(() => text.trim() && void send('log/add', { sessionId, text }, campaign));
</script>

<Card>
  <div class="row">
    <input
      class="grow"
      aria-label="New log line"
      placeholder="What just happened? Enter keeps it to yourself, Shift+Enter shares it"
      bind:value={text}
      onkeydown={(event) => event.key === 'Enter' && !event.isComposing && add(event.shiftKey)}
      {@attach (input) => input.focus()}
    />
    <button onclick={() => add(false)}>Add</button>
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
