<!-- @component Support requests: a mission's, a session's, or with neither, all of them. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import { matches } from '#shared/matches.ts';
  import RequestDialog from './RequestDialog.svelte';
  import RequestRow from './RequestRow.svelte';

  const { missionId, sessionId }: { missionId?: number; sessionId?: number } = $props();

  const PAGE = 30;
  const states = ['pending', 'granted', 'used', 'refused', 'expired'];
  const requests = live('support/list', () => ({ missionId, sessionId }));
  const all = $derived(requests.value ?? []);
  const whole = $derived(missionId === undefined && sessionId === undefined);
  let search = $state('');
  let only = $state('all');
  let limit = $state(PAGE);
  let asking = $state(false);

  const filters = $derived([
    { id: 'all', name: 'All' },
    ...states.map((id) => ({ id, name: `${all.filter(({ state }) => state === id).length} ${id}` })),
  ]);
  /** What waits for the GM comes first, then what is on call, then the past. */
  const rank = ({ state }: { state: string }): number => Math.min(states.indexOf(state), 2);
  const shown = $derived(
    all
      .filter(({ state }) => only === 'all' || state === only)
      .filter(({ what, who, note, reason, missionName }) =>
        matches(search, what, who, note, reason, missionName),
      )
      .sort((a, b) => rank(a) - rank(b)),
  );
</script>

<Card title="Support requests">
  {#snippet actions()}
    <button class={['small', { primary: whole }]} onclick={() => (asking = true)}>New request</button>
  {/snippet}
  {#if whole && all.length > 0}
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
    {#each shown.slice(0, limit) as request (request.id)}
      <RequestRow {request} {sessionId} withMission={whole} />
    {/each}
  </ul>
  {#if shown.length > limit}<button class="small quiet" onclick={() => (limit += PAGE)}>
      Show earlier
    </button>{/if}
  {#if requests.value && shown.length === 0}
    <p class="muted">
      {all.length > 0
        ? 'Nothing matches.'
        : 'No requests yet. When a player asks for help or equipment, record it here, then grant or refuse it.'}
    </p>
  {/if}
</Card>

{#if asking}<RequestDialog start={{ missionId, sessionId }} onclose={() => (asking = false)} />{/if}
