<!-- @component Support requests: a mission's, a session's, or with neither, all of them. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import { requestState, type RequestState } from '#shared/support.ts';
  import RequestDialog from './RequestDialog.svelte';
  import RequestRow from './RequestRow.svelte';

  const { missionId, sessionId }: { missionId?: number; sessionId?: number } = $props();

  const PAGE = 30;
  const whole = $derived(missionId === undefined && sessionId === undefined);
  let search = $state('');
  let only = $state<RequestState | 'all'>('all');
  let limit = $state(PAGE);
  let asking = $state(false);

  const requests = live('support/list', () => ({
    missionId,
    sessionId,
    state: only === 'all' ? undefined : only,
    search,
    limit,
  }));
  const counts = live('support/counts', () => (whole ? {} : null));
  const any = $derived(Object.keys(counts.value ?? {}).length > 0);
  const filters = $derived([
    { id: 'all' as const, name: 'All' },
    ...requestState.options.map((id) => ({ id, name: `${counts.value?.[id] ?? 0} ${id}` })),
  ]);
</script>

<Card title="Support requests">
  {#snippet actions()}
    <button class={['small', { primary: whole }]} onclick={() => (asking = true)}>New request</button>
  {/snippet}
  {#if any}
    <div class="row">
      <input
        class="grow"
        type="search"
        aria-label="Search requests"
        placeholder="Search"
        bind:value={search}
      />
      <Choice label="State" options={filters} value={only} onchange={(state) => (only = state)} />
    </div>
  {/if}
  <ul class="lines">
    {#each requests.value ?? [] as request (request.id)}
      <RequestRow {request} {sessionId} withMission={missionId === undefined} />
    {/each}
  </ul>
  {#if requests.value?.length === limit}<button class="small quiet" onclick={() => (limit += PAGE)}>
      Show earlier
    </button>{/if}
  {#if requests.value?.length === 0}
    <p class="muted">
      {any
        ? 'Nothing matches.'
        : 'No requests yet. When a player asks for help or equipment, record it here, then grant or refuse it.'}
    </p>
  {/if}
</Card>

{#if asking}<RequestDialog start={{ missionId, sessionId }} onclose={() => (asking = false)} />{/if}
