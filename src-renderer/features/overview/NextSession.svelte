<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { sessionName } from '#shared/sessions.ts';
  import { listed } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import SessionPack from '../print/SessionPack.svelte';
  import { dayText } from '#renderer/ui/format.ts';
  import { createSession, startSession } from '../sessions/session.ts';

  const { overview }: { overview: ResultOf<'overview/get'> } = $props();

  const { next, last, mission } = $derived(overview);
  const offered = live('adventures/list', () => (next ? null : {}));
  const adventures = $derived(offered.value?.adventures.filter(({ missionId }) => missionId === null) ?? []);
  const waiting = live('support/countPending');
</script>

<Card title={next?.state === 'open' ? 'Being played' : 'Next session'}>
  {#snippet actions()}
    {#if !next}
      <button class="small" onclick={() => createSession({})}>Plan one</button>
      <button class="small" onclick={() => createSession({ state: 'open' })}>Start one now</button>
    {:else if next.state === 'planned'}
      <button class="small primary" onclick={() => startSession(next.id)}>Start session</button>
    {:else}
      <a class="button small primary" href="#/sessions/{next.id}/log">Go to the log</a>
    {/if}
  {/snippet}
  {#if next}
    <p>
      <a class="figure" href="#/sessions/{next.id}">{sessionName(next)}</a><br /><span class="muted">
        {dayText(next.date, { long: true })}
      </span>
    </p>
  {:else}
    <p class="muted">
      None is planned.
      {#if adventures.length > 0}Ready to run: <a href="#/adventures">
          {listed(adventures.map(({ name }) => name))}
        </a>.{/if}
    </p>
  {/if}
  <ul class="lines">
    {#if mission}<li>
        <span class="muted">Mission</span><a href="#/missions/{mission.id}">{mission.name}</a>
      </li>{/if}
    {#if last}<li>
        <span class="muted">Last time</span><a href="#/sessions/{last.id}/recap">{sessionName(last)}</a>
      </li>{/if}
    {#if waiting.value}<li>
        <span class="muted">Support</span><a href="#/support">{waiting.value} waiting for your answer</a>
      </li>{/if}
  </ul>
  {#if next?.state === 'planned'}<div class="row"><SessionPack small sessionId={next.id} /></div>{/if}
</Card>

<style>
  li > .muted {
    flex: none;
    width: 64px;
  }
  .figure {
    text-decoration: none;
  }
</style>
