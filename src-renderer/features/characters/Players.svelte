<script lang="ts">
  import type { RosterLine } from '#main/campaign/characters/roster.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import TextField from '#renderer/ui/TextField.svelte';

  const { characters }: { characters: RosterLine[] } = $props();

  const players = live('players/list');
  const form = draft(
    () => ['player'],
    () => ({ name: '' }),
  );

  async function add(): Promise<void> {
    await spend(form, run('players/create', { ...form }));
  }
</script>

<Card>
  {#if players.value?.length}
    <table>
      <thead><tr><th>Player</th><th>Contact</th><th>Notes</th><th>Characters</th><td></td></tr></thead>
      <tbody>
        {#each players.value as player (player.id)}
          {const { id } = $derived(player)}
          <tr>
            <th>
              <TextField
                inline
                label="Player’s name"
                value={player.name}
                save={saveField('players/edit', id, 'name')}
              />
            </th>
            <td>
              <TextField
                inline
                label="Contact for {player.name}"
                placeholder="Add"
                value={player.contact}
                save={saveField('players/edit', id, 'contact')}
              />
            </td>
            <td>
              <TextField
                inline
                label="Notes on {player.name}"
                placeholder="Add"
                value={player.notes}
                save={saveField('players/edit', id, 'notes')}
              />
            </td>
            <td>
              <span class="row">
                {#each characters.filter(({ playerId }) => playerId === id) as character (character.id)}
                  <a href="#/characters/{character.id}" class={{ muted: character.status !== 'active' }}>
                    {character.name}
                  </a>
                {/each}
              </span>
            </td>
            <td class="number">
              <button
                class="small quiet"
                aria-label="Delete {player.name}"
                onclick={() => run('players/delete', { id })}
              >
                Delete
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  {:else}
    <p class="muted">Add the people at your table. A player can have several characters over a campaign.</p>
  {/if}
  <form class="row" onsubmit={add}>
    <input required aria-label="New player’s name" placeholder="Name" bind:value={form.name} />
    <button>Add player</button><DraftMark of={form} />
  </form>
</Card>
