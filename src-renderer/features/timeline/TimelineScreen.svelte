<script lang="ts">
  import { z } from 'zod';
  import { matches } from '#shared/matches.ts';
  import { sessionName } from '#shared/sessions.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import Clocks from '../clocks/Clocks.svelte';
  import TimelineRow from './TimelineRow.svelte';

  const { tab = 'events' }: { tab?: string } = $props();

  const views = [
    { id: 'events', label: 'Events' },
    { id: 'clocks', label: 'Clocks' },
  ];
  const list = live('timeline/list');
  const soughtId = $derived(Number(route.query.get('event')));
  const sought = $derived(list.value?.find(({ id }) => id === soughtId));
  const soughtName = $derived(sought?.kind === 'event' ? sought.name : '');
  let search = $derived(soughtName);
  const form = draft(
    () => ['event'],
    () => ({
      worldDate: '',
      name: '',
      sessionId: z.union([z.number(), z.null(), z.literal('now')]).default('now'),
    }),
  );

  const latestFirst = $derived(list.value?.toReversed() ?? []);
  const places = $derived(
    latestFirst.flatMap((entry) =>
      entry.kind === 'session' ? { id: entry.id, name: `After session ${entry.number}` } : [],
    ),
  );
  const found = $derived(
    latestFirst.filter((entry) =>
      entry.kind === 'event'
        ? matches(search, entry.worldDate, entry.name, entry.body)
        : entry.kind === 'session'
          ? matches(search, entry.worldDate, sessionName(entry))
          : matches(search, entry.name),
    ),
  );

  async function add(): Promise<void> {
    const sessionId = form.sessionId === 'now' ? undefined : form.sessionId;
    await spend(form, run('timeline/add', { ...form, sessionId }), 'worldDate', 'sessionId');
  }
</script>

<Page
  title="Timeline"
  subtitle="Sessions and the world’s events, latest first. Write dates any way you like."
>
  {#snippet tabs()}<Tabs base="#/timeline" tabs={views} current={tab}>
      {#if tab !== 'clocks'}
        <input type="search" aria-label="Search the timeline" placeholder="Search" bind:value={search} />
      {/if}
    </Tabs>{/snippet}
  {#if tab === 'clocks'}<Clocks />{:else}
    <Card>
      <form class="row" onsubmit={add}>
        <input
          class="date"
          aria-label="When"
          placeholder="When"
          maxlength="200"
          bind:value={form.worldDate}
        />
        <input
          class="grow"
          aria-label="What happened"
          placeholder="What happened"
          required
          maxlength="200"
          bind:value={form.name}
        />
        <select aria-label="Place it" bind:value={form.sessionId}>
          <option value="now">Now</option>
          <LongOptions items={places} />
          <option value={null}>Before play began</option>
        </select>
        <button class="primary">Add event</button><DraftMark of={form} />
      </form>
      {#if latestFirst.length > 0}
        <LongList rowHeight={52} items={found}>
          {#snippet children(entry)}<TimelineRow {entry} />{/snippet}
        </LongList>
      {:else if list.value}
        <p class="muted">
          Sessions appear here by themselves. Add the world’s events above, or begin with
          <a href="#/adventures">the game’s setting</a>.
        </p>
      {/if}
    </Card>
  {/if}
</Page>

<style>
  .date {
    width: 140px;
  }
</style>
