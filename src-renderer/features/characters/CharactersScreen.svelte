<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import Drafts from './builder/Drafts.svelte';
  import NewCharacter from './builder/NewCharacter.svelte';
  import Templates from './builder/Templates.svelte';
  import Library from './Library.svelte';
  import Players from './Players.svelte';
  import QuickNpc from './QuickNpc.svelte';
  import Roster from './Roster.svelte';

  const { tab = 'party' }: { tab?: string } = $props();

  const roster = live('characters/list', () => ({ kind: tab === 'npcs' ? undefined : ('pc' as const) }));
  const ofKind = $derived(roster.value?.filter(({ kind }) => (kind === 'npc') === (tab === 'npcs')));
  const drafts = $derived(roster.value?.filter(({ draft, kind }) => draft && kind === 'pc') ?? []);

  let making = $derived<{ templateId?: string } | null>(route.query.has('new') ? {} : null);
  let rolling = $state(false);

  const tabs = $derived([
    { id: 'party', label: 'Party' },
    ...(drafts.length > 0 || tab === 'drafts' ? [{ id: 'drafts', label: 'Drafts side by side' }] : []),
    { id: 'npcs', label: 'NPCs' },
    { id: 'players', label: 'Players' },
    { id: 'templates', label: 'Templates' },
    { id: 'library', label: 'Library' },
  ]);
</script>

<Page title="Characters">
  {#snippet actions()}
    <a class="button" href="#/print/sheets">Print sheets</a>
    <a class="button" href="#/print/npcs">Print NPC cards</a>
    <button onclick={() => (rolling = true)}>Quick NPC</button>
    <button class="primary" onclick={() => (making = {})}>New character</button>
  {/snippet}
  <Tabs base="#/characters" {tabs} current={tab} />

  {#if tab === 'players'}
    <Players characters={ofKind ?? []} />
  {:else if tab === 'templates'}
    <Templates onchoose={(templateId) => (making = { templateId })} />
  {:else if tab === 'library'}
    <Library />
  {:else if tab === 'drafts'}
    <Drafts {drafts} />
  {:else if ofKind?.length}
    {#key tab}<Roster characters={ofKind} />{/key}
  {:else if ofKind && tab === 'npcs'}
    <Empty title="No NPCs yet" text="Roll some up in a click with Quick NPC, or copy ready-made ones.">
      <a class="button" href="#/characters/library">Open the library</a>
    </Empty>
  {:else if ofKind}
    <Empty
      title="No party yet"
      text="New character builds one by the rules, or takes a veteran as they stand on paper."
    >
      <a class="button" href="#/characters/templates">Compare the templates</a>
      <a class="button" href="#/characters/library">Use ready-made ones</a>
    </Empty>
  {/if}
</Page>

{#if making}
  <NewCharacter
    kind={tab === 'npcs' ? 'npc' : 'pc'}
    templateId={making.templateId}
    onclose={() => (making = null)}
  />
{/if}
{#if rolling}<QuickNpc onclose={() => (rolling = false)} />{/if}
