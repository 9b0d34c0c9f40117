<!-- @component The panel beside a session: who is there, and what they bring into it. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Backlinks from '../search/Backlinks.svelte';
  import Attendance from './Attendance.svelte';
  import type { ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  const requests = live('support/list', () => ({ sessionId: session.id }));
  const flight = live('vehicles/flight', () => (session.state === 'open' ? {} : null));
</script>

<aside class="stack" aria-label="About this session">
  <Attendance {session} />
  {#each flight.value?.warnings ?? [] as warning (warning)}<p class="notice" role="status">
      {warning}
    </p>{/each}
  {#if session.carriedOver.length > 0}
    <section>
      <h2>Carried over</h2>
      <ul class="lines">
        {#each session.carriedOver as { characterId, text }, index (index)}
          <li><a href="#/characters/{characterId}">{text}</a></li>
        {/each}
      </ul>
    </section>
  {/if}
  {#if requests.value?.length}
    <section>
      <h2>Support requests</h2>
      <ul class="lines">
        {#each requests.value as { id, what, state } (id)}
          <li>
            <a class="grow" href="#/sessions/{session.id}/support">{what}</a>
            <span
              class={{ good: state === 'granted', bad: state === 'refused', accent: state === 'pending' }}
            >
              {state}
            </span>
          </li>
        {/each}
      </ul>
    </section>
  {/if}
  <Backlinks kind="session" id={session.id} />
</aside>

<style>
  aside {
    gap: 20px;
    padding: 18px 14px;
    border-left: 1px solid var(--line);
    background: var(--card);
  }
  a {
    text-decoration: none;
  }
</style>
