<script lang="ts">
  import { sessionName } from '#shared/sessions.ts';
  import { dotted } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import { dayText } from '#renderer/ui/format.ts';
  import LongList from '#renderer/ui/LongList.svelte';
  import { matches } from '#shared/matches.ts';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import Lifetime from '../awards/Lifetime.svelte';
  import PrintMenu from '../print/PrintMenu.svelte';
  import { createSession, startSession, stateNames } from './session.ts';

  const { tab = 'all' }: { tab?: string } = $props();

  const list = live('sessions/list');
  let search = $state('');

  const sessions = $derived(list.value ?? []);
  const open = $derived(sessions.find(({ state }) => state === 'open'));
  const next = $derived(sessions.findLast(({ state }) => state === 'planned'));
  const found = $derived(
    sessions.filter((each) =>
      matches(search, sessionName(each), each.mission, each.attended, dayText(each.date)),
    ),
  );
  const views = [
    { id: 'all', label: 'All sessions' },
    { id: 'totals', label: 'Lifetime totals' },
  ];
</script>

<Page title="Sessions">
  {#snippet actions()}
    <PrintMenu kinds={{ chronicle: 'Campaign chronicle', awards: 'Award slips' }} />
    <a class="button" href="#/wrap-up" title="Record a session that was played without Muster">
      Wrap up a session
    </a>
    <a class="button" href="#/adventures">Adventures</a>
    <button onclick={() => createSession({})}>Plan a session</button>
    {#if open}
      <a class="button primary" href="#/sessions/{open.id}">Back to session {open.number}</a>
    {:else}
      <button
        class="primary"
        onclick={() => (next ? startSession(next.id) : createSession({ state: 'open' }))}
      >
        Start session {next?.number ?? sessions.length + 1}
      </button>
    {/if}
  {/snippet}
  {#snippet tabs()}
    <Tabs base="#/sessions" tabs={views} current={tab}>
      {#if tab !== 'totals'}
        <input type="search" aria-label="Search the sessions" placeholder="Search" bind:value={search} />
      {/if}
    </Tabs>
  {/snippet}
  {#if tab === 'totals'}
    <Lifetime />
  {:else if sessions.length > 0}
    <Card>
      <LongList items={found}>
        {#snippet children(session)}
          <a class="name ellipsis" href="#/sessions/{session.id}"><b>{sessionName(session)}</b></a>
          <span class="grow muted ellipsis">{dotted([session.mission, session.attended])}</span>
          {#if session.state !== 'played'}
            <span class={['pill', { accent: session.state === 'open' }]}>{stateNames[session.state]}</span>
          {/if}
          <span class="nowrap">{dayText(session.date)}</span>
        {/snippet}
      </LongList>
    </Card>
  {:else if list.value}
    <Empty
      title="No sessions yet"
      text="Start one when you sit down to play, plan one to prepare it, or wrap up one that you played with the laptop shut."
    />
  {/if}
</Page>

<style>
  .name {
    width: 36%;
    text-decoration: none;
  }
</style>
