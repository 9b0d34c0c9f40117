<script lang="ts">
  import { untrack } from 'svelte';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Choice from '#renderer/ui/Choice.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import PlayerSelect from '../PlayerSelect.svelte';
  import TemplateSelect from './TemplateSelect.svelte';

  const { kind, templateId, onclose }: { kind: 'pc' | 'npc'; templateId?: string; onclose: () => void } =
    $props();

  const fresh = $state(
    untrack(() => ({
      name: '',
      kind,
      templateId: templateId ?? null,
      playerId: null as number | null,
      veteran: false,
    })),
  );

  const kinds = [
    { id: 'pc', name: 'Player character' },
    { id: 'npc', name: 'NPC' },
  ] as const;
  const ways = [
    { id: 'rules', name: 'Build by the rules' },
    { id: 'paper', name: 'Enter a veteran from paper' },
  ];

  async function start(): Promise<void> {
    const draft = await run('characters/create', fresh, { quiet: true });
    if (draft) go(`#/characters/${draft.id}`);
  }
</script>

<Dialog title="New character" confirm="Start" onsubmit={start} {onclose}>
  <label class="field"><span>Name</span><input required bind:value={fresh.name} /></label>
  <Choice label="Kind" options={kinds} value={fresh.kind} onchange={(kind) => (fresh.kind = kind)} />
  {#if fresh.kind === 'pc'}<PlayerSelect
      value={fresh.playerId}
      onchange={(id) => (fresh.playerId = id)}
    />{/if}
  <TemplateSelect kind={fresh.kind} value={fresh.templateId} onchange={(id) => (fresh.templateId = id)} />
  <Choice
    label="How"
    options={ways}
    value={fresh.veteran ? 'paper' : 'rules'}
    onchange={(way) => (fresh.veteran = way === 'paper')}
  />
</Dialog>
