<!-- @component The games, each with the buttons that start a campaign or its demo. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';
  import PathButton from './PathButton.svelte';

  let { folder }: { folder: string } = $props();

  const app = live('app/state');
  let making = $state<string>();

  async function create(gameId: string, name: string, demo: boolean): Promise<void> {
    making = gameId;
    go('#/');
    const free = await run('app/freePath', { folder, name });
    if (free) await run('app/create', { path: free.path, gameId, name, demo });
    making = undefined;
  }

  async function begin(game: { id: string; name: string }): Promise<void> {
    const name = await askForText({
      key: ['campaign', game.id],
      title: `New ${game.name} campaign`,
      label: 'Name',
      confirm: 'Create',
    });
    if (name !== undefined) await create(game.id, name, false);
  }
</script>

{#each app.value?.games ?? [] as game (game.id)}
  <Card title={game.name}>
    <div class="row game">
      <p class="muted grow">{game.summary}</p>
      {#if making === game.id}<span class="pill accent" role="status">Setting up…</span>{/if}
      <button disabled={!!making} onclick={() => create(game.id, `${game.name} demo`, true)}>
        Try the demo
      </button>
      <button class="primary" disabled={!!making} onclick={() => begin(game)}>New campaign</button>
    </div>
  </Card>
{/each}
<div class="row">
  <p class="muted grow">A campaign is one file. New ones go in <b>{folder}</b></p>
  <PathButton wanted="folder" onpick={(path) => (folder = path)}>Change folder…</PathButton>
</div>

<style>
  .game {
    align-items: start;
    margin-top: -6px;
  }
  .game p {
    min-width: 200px;
  }
</style>
