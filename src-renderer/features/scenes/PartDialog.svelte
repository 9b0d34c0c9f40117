<!-- @component Picks something for a scene from a searchable list, or makes a new one with the name typed. -->
<script lang="ts">
  import { matches } from '#shared/matches.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { editScene, type PartField, type ShownScene } from './scene.ts';

  interface Props {
    scene: ShownScene;
    sessionId: number;
    field: PartField;
    noun: string;
    onclose: () => void;
  }
  const { scene, sessionId, field, noun, onclose }: Props = $props();

  const MOST_SHOWN = 30;
  type Part = { id: number | string; name: string };

  const form = draft(
    () => ['scene-part', scene.id, field],
    () => ({ search: '' }),
  );
  const { search } = $derived(form);
  const when = <Input,>(wanted: PartField, input: Input) => (field === wanted ? input : null);
  const people = live('characters/list', () => when('castIds', {}));
  const tables = live('tables/list', () => when('tableIds', {}));
  const encounters = live('encounters/list', () => when('encounterIds', {}));
  const ready = live('encounters/ready', () => when('encounterIds', {}));
  const clocks = live('clocks/list', () => when('clockIds', {}));
  const handouts = live('notes/list', () => when('handoutIds', { kind: 'handout' as const, text: search }));

  const all: Part[] = $derived(
    people.value?.toReversed() ??
      tables.value ??
      encounters.value ??
      clocks.value ??
      handouts.value?.notes ??
      [],
  );
  const held: Part['id'][] = $derived(scene[field]);
  const found = $derived(all.filter(({ id, name }) => !held.includes(id) && matches(search, name)));
  const toCopy = $derived(ready.value?.filter(({ name }) => matches(search, name)) ?? []);

  const makers: Partial<Record<PartField, (name: string) => Promise<{ id: number } | undefined>>> = {
    castIds: async (name) => (await run('characters/quickNpc', { name }))?.ids.map((id) => ({ id }))[0],
    encounterIds: (name) => run('encounters/create', { name, sessionId }),
    clockIds: (name) => run('clocks/create', { name }),
    handoutIds: (name) => run('notes/create', { name, kind: 'handout' }),
  };
  const make = $derived(search.trim() ? makers[field] : undefined);

  async function add(part: Pick<Part, 'id'> | undefined): Promise<void> {
    if (part && (await spend(form, editScene(scene, { [field]: [...held, part.id] }))) !== undefined)
      onclose();
  }
</script>

<Dialog
  draft={form}
  title="Add {noun}"
  onsubmit={async () => add(found[0] ?? (await make?.(search)))}
  {onclose}
>
  <input
    type="search"
    aria-label="Name"
    maxlength="200"
    placeholder={makers[field] ? 'Search, or name a new one' : 'Search'}
    bind:value={form.search}
  />
  <div class="choices">
    {#each found.slice(0, MOST_SHOWN) as part (part.id)}
      <button type="button" class="quiet" onclick={() => add(part)}>{part.name}</button>
    {/each}
    {#each toCopy as { id: readyId, name, summary } (readyId)}
      <button
        type="button"
        class="quiet"
        title={summary}
        onclick={async () => add(await run('encounters/create', { readyId, sessionId }))}
      >
        {name} <span class="pill">ready to copy</span>
      </button>
    {/each}
    {#if make}
      <button type="button" onclick={async () => add(await make(search))}>Make “{search.trim()}”</button>
    {:else if found.length + toCopy.length === 0}
      <p class="muted">Nothing to choose from{makers[field] ? ': type a name to make one' : ''}.</p>
    {/if}
  </div>
</Dialog>

<style>
  .choices {
    display: flex;
    flex-direction: column;
    height: 240px;
    overflow-y: auto;
  }
  .choices button {
    justify-content: start;
    flex: none;
    color: inherit;
    text-align: left;
    white-space: normal;
    overflow-wrap: anywhere;
  }
</style>
