<script lang="ts">
  import type { Status } from '#shared/characters.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go, route } from '#renderer/app/route.svelte.ts';
  import Menu from '#renderer/ui/Menu.svelte';
  import { saveExport } from '../export/save-export.ts';
  import ReplaceDialog from '../replacements/ReplaceDialog.svelte';
  import { showToPlayers } from '../player-screen/show.ts';

  interface Props {
    character: { id: number; name: string; kind: string; draft: boolean; status: Status };
    small?: boolean;
  }
  const { character, small = false }: Props = $props();
  const { id, draft, status } = $derived(character);

  let replacing = $state(false);

  async function duplicate(): Promise<void> {
    const copy = await run('characters/duplicate', { id });
    if (copy) go(`#/characters/${copy.id}`);
  }

  async function rebuild(): Promise<void> {
    const address = `#/characters/${id}`;
    if ((await run('characters/reopen', { id })) === null) go(address);
  }

  function remove(): Promise<unknown> {
    const removing = run('characters/delete', { id });
    if (route.parts[1] === String(id)) go(`#/characters/${character.kind === 'pc' ? 'party' : 'npcs'}`);
    return removing;
  }

  const mark = (label: string, to: Status) =>
    !draft && status !== to && { label, run: () => run('characters/setStatus', { id, status: to }) };
</script>

{#if !small && status === 'dead' && character.kind === 'pc'}
  <button onclick={() => (replacing = true)}>Replace…</button>
{/if}
<Menu
  label="More for {character.name}"
  {small}
  items={[
    { label: 'Show to players', run: () => showToPlayers({ kind: 'character', id }) },
    { label: 'Duplicate', run: duplicate },
    !draft && { label: 'Rebuild', run: rebuild },
    { label: 'Export as a file…', run: () => saveExport('export/character', { id }) },
    !draft &&
      status === 'active' && { label: 'Give a vehicle…', run: () => go(`#/vehicles/library?pilot=${id}`) },
    mark('Return to play', 'active'),
    mark('Retire', 'retired'),
    mark('Mark captured', 'captured'),
    mark('Mark dead', 'dead'),
    !draft && { label: 'Replace…', run: () => (replacing = true) },
    { label: 'Delete', danger: true, run: remove },
  ]}
/>
{#if replacing}<ReplaceDialog
    characterId={id}
    name={character.name}
    onclose={() => (replacing = false)}
  />{/if}
