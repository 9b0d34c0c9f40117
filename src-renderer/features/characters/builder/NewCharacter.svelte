<script lang="ts">
  import { z } from 'zod';
  import { sameName } from '#shared/names.ts';
  import { listed } from '#shared/wording.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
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

  const form = draft(
    () => ['character', kind, templateId],
    () => ({
      name: '',
      playerName: '',
      kind: z.enum(['pc', 'npc']).default(kind),
      templateId: z
        .string()
        .nullable()
        .default(templateId ?? null),
      way: z.enum(['rules', 'ready', 'paper']).default('rules'),
    }),
  );
  let added = $state<string[]>([]);
  let nameField: HTMLInputElement;

  const kinds = [
    { id: 'pc', name: 'Player character' },
    { id: 'npc', name: 'NPC' },
  ] as const;
  const template = $derived(compared.value?.templates.find(({ id }) => id === form.templateId));
  const suggested = $derived(template && form.kind === 'pc' ? template.suggested : []);
  const ways = $derived([
    { id: 'rules', name: 'Build by the rules' } as const,
    ...(suggested.length > 0 ? [{ id: 'ready', name: 'Ready to play' } as const] : []),
    { id: 'paper', name: 'Enter a veteran from paper' } as const,
  ]);
  const way = $derived(ways.some(({ id }) => id === form.way) ? form.way : 'rules');

  /** A name that is new adds a player. Undefined if that was refused. */
  async function choosePlayer(): Promise<number | null | undefined> {
    const name = form.playerName.trim();
    if (form.kind === 'npc' || !name) return null;
    const known = players.value?.find((player) => sameName(player.name, name));
    return (known ?? (await run('players/create', { name }, { quiet: true })))?.id;
  }

  async function start(): Promise<void> {
    const playerId = await choosePlayer();
    if (playerId === undefined) return;
    const { name, kind, templateId } = form;
    if (way !== 'ready' || templateId === null) {
      const input = { name, kind, templateId, playerId, veteran: way === 'paper' };
      const made = await spend(form, run('characters/create', input, { quiet: true }));
      if (made) go(`#/characters/${made.id}`);
      return;
    }
    const adding = run('characters/createReady', { name, templateId, playerId }, { quiet: true });
    if (!(await spend(form, adding, 'kind', 'templateId', 'way'))) return;
    added = [...added, name];
    nameField.focus();
  }
</script>

<Dialog
  draft={form}
  title="New character"
  confirm={way === 'ready' ? 'Add to the party' : 'Start'}
  dismiss={added.length > 0 ? 'Done' : undefined}
  onsubmit={start}
  {onclose}
>
  <Choice label="Kind" options={kinds} value={form.kind} onchange={(kind) => (form.kind = kind)} />
  <!-- svelte-ignore a11y_autofocus -->
  <label class="field">
    <span>Name</span><input
      required
      autofocus
      pattern=".*\S.*"
      bind:this={nameField}
      bind:value={form.name}
    />
  </label>
  {#if form.kind === 'pc'}
    <label class="field">
      <span>Player</span><input list="players" placeholder="Nobody yet" bind:value={form.playerName} />
    </label>
    <datalist id="players">
      {#each players.value ?? [] as { id, name } (id)}<option value={name}></option>{/each}
    </datalist>
  {/if}
  <TemplateSelect kind={form.kind} value={form.templateId} onchange={(id) => (form.templateId = id)} />
  {#if template?.summary}<small class="muted">{template.summary}</small>{/if}
  <Choice label="How" options={ways} value={way} onchange={(way) => (form.way = way)} />
  {#if way === 'ready'}
    <p class="muted">
      Trained in {listed(suggested)}, which is our suggestion. They can be rebuilt until their first session.
    </p>
  {/if}
  {#if added.length > 0}<p class="good" role="status">Added {listed(added)}. Who is next?</p>{/if}
</Dialog>
