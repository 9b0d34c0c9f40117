<script lang="ts">
  import { untrack } from 'svelte';
  import { sameName } from '#shared/names.ts';
  import { listed } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Choice from '#renderer/ui/Choice.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import TemplateSelect from './TemplateSelect.svelte';

  const { kind, templateId, onclose }: { kind: 'pc' | 'npc'; templateId?: string; onclose: () => void } =
    $props();

  const players = live('players/list');
  const compared = live('characters/templates');

  const fresh = $state(untrack(() => ({ name: '', kind, templateId: templateId ?? null })));
  let playerName = $state('');
  let chosenWay = $state<'rules' | 'ready' | 'paper'>('rules');
  let added = $state<string[]>([]);
  let nameField: HTMLInputElement;

  const kinds = [
    { id: 'pc', name: 'Player character' },
    { id: 'npc', name: 'NPC' },
  ] as const;
  const template = $derived(compared.value?.templates.find(({ id }) => id === fresh.templateId));
  const suggested = $derived(template && fresh.kind === 'pc' ? template.suggested : []);
  const ways = $derived([
    { id: 'rules', name: 'Build by the rules' } as const,
    ...(suggested.length > 0 ? [{ id: 'ready', name: 'Ready to play' } as const] : []),
    { id: 'paper', name: 'Enter a veteran from paper' } as const,
  ]);
  const way = $derived(ways.some(({ id }) => id === chosenWay) ? chosenWay : 'rules');

  /** A name that is new adds a player. Undefined if that was refused. */
  async function choosePlayer(): Promise<number | null | undefined> {
    const name = playerName.trim();
    if (fresh.kind === 'npc' || !name) return null;
    const known = players.value?.find((player) => sameName(player.name, name));
    return (known ?? (await run('players/create', { name }, { quiet: true })))?.id;
  }

  async function start(): Promise<void> {
    const playerId = await choosePlayer();
    if (playerId === undefined) return;
    const { name, templateId } = fresh;
    if (way !== 'ready' || templateId === null) {
      const draft = await run(
        'characters/create',
        { ...fresh, playerId, veteran: way === 'paper' },
        { quiet: true },
      );
      if (draft) go(`#/characters/${draft.id}`);
    } else if (await run('characters/createReady', { name, templateId, playerId }, { quiet: true })) {
      added = [...added, name];
      fresh.name = playerName = '';
      nameField.focus();
    }
  }
</script>

<Dialog
  title="New character"
  confirm={way === 'ready' ? 'Add to the party' : 'Start'}
  dismiss={added.length > 0 ? 'Done' : undefined}
  onsubmit={start}
  {onclose}
>
  <Choice label="Kind" options={kinds} value={fresh.kind} onchange={(kind) => (fresh.kind = kind)} />
  <!-- svelte-ignore a11y_autofocus -->
  <label class="field">
    <span>Name</span><input
      required
      autofocus
      pattern=".*\S.*"
      bind:this={nameField}
      bind:value={fresh.name}
    />
  </label>
  {#if fresh.kind === 'pc'}
    <label class="field">
      <span>Player</span><input list="players" placeholder="Nobody yet" bind:value={playerName} />
    </label>
    <datalist id="players">
      {#each players.value ?? [] as { id, name } (id)}<option value={name}></option>{/each}
    </datalist>
  {/if}
  <TemplateSelect kind={fresh.kind} value={fresh.templateId} onchange={(id) => (fresh.templateId = id)} />
  {#if template?.summary}<small class="muted">{template.summary}</small>{/if}
  <Choice label="How" options={ways} value={way} onchange={(way) => (chosenWay = way)} />
  {#if way === 'ready'}
    <p class="muted">
      Trained in {listed(suggested)}, which is our suggestion. They can be rebuilt until their first session.
    </p>
  {/if}
  {#if added.length > 0}<p class="good" role="status">Added {listed(added)}. Who is next?</p>{/if}
</Dialog>
