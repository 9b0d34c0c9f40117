<script lang="ts">
  import { X } from 'lucide';
  import { onMount } from 'svelte';
  import { once } from '#renderer/api/bounce.ts';
  import { send } from '#renderer/api/connection.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { momentText } from '#renderer/ui/format.ts';
  import Icon from '#renderer/ui/Icon.svelte';
  import BackupList from '../backups/BackupList.svelte';
  import Games from './Games.svelte';
  import PathButton from './PathButton.svelte';

  const recent = live('app/recent');
  let unopened = $state<{ path: string; error: string }>();

  async function open(path: string): Promise<void> {
    go('#/');
    const reply = await once(['app/open', path], () => send('app/open', { path }));
    if (reply && !reply.ok) unopened = { path, error: reply.error };
  }

  // A campaign that should have reopened and did not is tried again, to say why.
  onMount(async () => {
    const reply = await send('app/recent', {});
    if (reply.ok && reply.result.last !== null) await open(reply.result.last);
  });
</script>

<svelte:head><title>Muster</title></svelte:head>

<div class="start">
  <nav class="stack" aria-label="Your campaigns">
    <header>
      <h1>Muster</h1>
      <p class="muted">The campaign manager that knows the rules and the odds.</p>
    </header>
    <PathButton wanted="campaign" onpick={open}>Open a campaign…</PathButton>
    <h2>Recent</h2>
    <ul class="lines">
      {#each recent.value?.campaigns ?? [] as { path, name, game, at, missing } (path)}
        <li>
          <button class="quiet grow campaign" title={path} onclick={() => open(path)}>
            <b class="ellipsis">{name}</b>
            <small class={['ellipsis', { bad: missing }]}>
              {game} · {missing ? 'file not found' : momentText(at)}
            </small>
          </button>
          <button
            class="quiet"
            aria-label="Take {name} off this list"
            onclick={() => run('app/forget', { path })}
          >
            <Icon of={X} />
          </button>
        </li>
      {:else}
        <li class="muted">Campaigns that you open will be listed here.</li>
      {/each}
    </ul>
  </nav>
  <main>
    <div class="stack games">
      <h1>Start a campaign</h1>
      {#if recent.value}<Games folder={recent.value.folder} />{/if}
    </div>
  </main>
</div>

{#if unopened}
  <Dialog wide title="This campaign could not be opened" onclose={() => (unopened = undefined)}>
    <p class="notice bad" role="alert">{unopened.error}</p>
    <p class="muted">
      Restoring a backup puts it at {unopened.path}. Whatever is there now is kept as a backup too.
    </p>
    <BackupList path={unopened.path} />
  </Dialog>
{/if}

<style>
  .start {
    display: flex;
    height: 100vh;
  }
  nav {
    flex: 0 0 min(340px, 36vw);
    padding: 28px 24px;
    overflow-y: auto;
    background: var(--rail);
    color: var(--rail-ink);
    color-scheme: dark;
  }
  nav h1 {
    font-size: 48px;
  }
  nav header,
  nav h2 {
    margin-block: 0 10px;
  }
  nav h2 {
    margin: 14px 0 -4px;
  }
  .campaign {
    flex-direction: column;
    align-items: stretch;
    gap: 0;
    margin-left: -6px;
    text-align: left;
  }
  .campaign b {
    color: var(--rail-ink);
  }
  main {
    display: flex;
    flex: 1;
    min-width: 0;
    padding: 28px;
    overflow-y: auto;
  }
  .games {
    width: min(780px, 100%);
    margin: auto;
  }
</style>
