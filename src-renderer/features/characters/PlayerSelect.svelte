<!-- @component Chooses a player, or adds one on the spot. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { askForText } from '#renderer/ui/question.svelte.ts';

  const { value, onchange }: { value: number | null; onchange: (playerId: number | null) => unknown } =
    $props();

  const players = live('players/list');

  async function choose({ currentTarget: select }: { currentTarget: HTMLSelectElement }): Promise<void> {
    if (select.value !== 'new') return void onchange(Number(select.value) || null);
    select.value = String(value ?? '');
    const name = await askForText({
      key: ['new-player'],
      title: 'New player',
      label: 'Player’s name',
      confirm: 'Add',
    });
    const player = name && (await run('players/create', { name }, { quiet: true }));
    if (player) onchange(player.id);
  }
</script>

<label class="field">
  <span>Player</span>
  <select onchange={choose}>
    <option value="" selected={value === null}>Nobody</option>
    {#each players.value ?? [] as { id, name } (id)}<option value={id} selected={id === value}>
        {name}
      </option>{/each}
    <option value="new">New player…</option>
  </select>
</label>
