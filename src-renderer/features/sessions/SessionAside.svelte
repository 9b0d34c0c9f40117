<!-- @component The panel beside a session: who is there, and what they bring into it. -->
<script lang="ts">
  import { counted } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Backlinks from '../search/Backlinks.svelte';
  import Attendance from './Attendance.svelte';
  import type { ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  const requests = live('support/list', () => ({ sessionId: session.id }));
  const ends = live('scenes/looseEnds', () => ({ sessionId: session.id }));
  const { scenes, threads, moreThreads, handouts } = $derived(
    ends.value ?? { scenes: [], threads: [], moreThreads: 0, handouts: [] },
  );
  const flight = live('vehicles/flight', () => (session.state === 'open' ? {} : null));
</script>

<aside class="stack" aria-label="About this session">
  <Attendance {session} />
  {#each flight.value?.warnings ?? [] as warning (warning)}<p class="notice" role="status">
      {warning}
    </p>{/each}
  {#if session.carriedOver.length + scenes.length + threads.length > 0}
    <section>
      <h2>Carried over</h2>
      <ul class="lines">
        {#each session.carriedOver as { characterId, text }, index (index)}
          <li><a href="#/characters/{characterId}">{text}</a></li>
        {/each}
        {#each scenes as { id, name } (id)}
          <li><a href="#/sessions/{session.id}/prepare?scene={id}">Not yet played: {name}</a></li>
        {/each}
        {#each threads as { id, name } (id)}<li><a href="#/notebook/{id}">{name}</a></li>{/each}
        {#if moreThreads > 0}
          <li><a class="muted" href="#/notebook/thread">{counted(moreThreads, 'more open thread')}</a></li>
        {/if}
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
  {#if handouts.length > 0}
    <section>
      <h2>Handouts</h2>
      <ul class="lines">
        {#each handouts as { id, name, remark } (id)}
          <li><a class="grow" href="#/notebook/{id}">{name}</a><small class="muted">{remark}</small></li>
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
  @media (width < 1000px) {
    aside {
      padding-inline: 22px;
      border-left: 0;
    }
  }
  a {
    text-decoration: none;
  }
</style>
