<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import type { ShownSession } from './session.ts';

  const { session }: { session: ShownSession } = $props();

  let showAll = $state(false);
  const seats = $derived(session.roster.filter(({ presence }) => showAll || presence !== 'out'));

  function mark(characterId: number, present: boolean): void {
    void run('sessions/attend', { id: session.id, characterId, present });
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
