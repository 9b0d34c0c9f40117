<script lang="ts">
  import type { Amendment } from '#shared/retcons.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import RetconDialog from '../retcons/RetconDialog.svelte';
  import type { ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  let change = $state<Amendment>();
  let showAll = $state(false);
  // Someone who has only just been made may well have been there.
  const seats = $derived(
    session.roster.filter(
      ({ presence, status }) => showAll || presence !== 'out' || (session.current && status === 'active'),
    ),
  );

  function mark(characterId: number, present: boolean): void {
    // Once a session is over and paid for, changing who was there moves points, so it is previewed first.
    if (session.state === 'played' && session.awarded) change = { kind: 'attendance', characterId, present };
    else void run('sessions/attend', { id: session.id, characterId, present });
  }
</script>

<section aria-label="Attendance">
  <h2>Attendance</h2>
  <ul class="lines">
    {#each seats as { id, name, presence, status } (id)}
      <li>
        <label class="grow">
          <input
            type="checkbox"
            checked={presence === 'present'}
            onclick={(event) => {
              event.preventDefault();
              mark(id, presence !== 'present');
            }}
          />
          <span class="ellipsis">{name}</span>
        </label>
        {#if status !== 'active'}<span class="pill bad">{status}</span>{/if}
        {#if presence === 'out' && status === 'active'}
          <a class="muted" href="#/characters/{id}/story"><small>not joined yet</small></a>
        {:else if session.state === 'played'}
          <a
            class="muted"
            href="#/characters/{id}/past?after={session.number}"
            aria-label="{name} as then, after this session"
          >
            <small>as then</small>
          </a>
        {/if}
      </li>
    {:else}
      {#if session.roster.length === 0}
        <li class="muted"><span>Nobody yet. <a href="#/characters">Make the party</a> first.</span></li>
      {/if}
    {/each}
  </ul>
  {#if seats.length < session.roster.length}
    <button class="small quiet" onclick={() => (showAll = true)}>Show those not in play</button>
  {/if}
</section>
{#if change}<RetconDialog {session} {change} onclose={() => (change = undefined)} />{/if}
