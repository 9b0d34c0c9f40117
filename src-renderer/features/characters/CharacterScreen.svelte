<script lang="ts">
  import { POINTS } from '#shared/currency.ts';
  import { dotted } from '#shared/wording.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Overrides from '#renderer/ui/Overrides.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import { pictureUrl } from '#renderer/ui/pictures.ts';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import Plan from '../advancement/Plan.svelte';
  import EquipmentTab from '../equipment/EquipmentTab.svelte';
  import Balances from '../ledger/Balances.svelte';
  import Statement from '../ledger/Statement.svelte';
  import ChosenDifficulty from '../odds/ChosenDifficulty.svelte';
  import PastSheet from '../standings/PastSheet.svelte';
  import Builder from './builder/Builder.svelte';
  import CharacterVehicles from '../vehicles/CharacterVehicles.svelte';
  import CharacterMenu from './CharacterMenu.svelte';
  import SheetTab from './sheet/SheetTab.svelte';
  import Story from './Story.svelte';

  const { id, tab = 'sheet' }: { id: number; tab?: string } = $props();

  const found = live('characters/get', () => ({ id }));

  const open = campaign();
  const hasPoints = $derived(open.about.currencies.some(({ id }) => id === POINTS));
  const playTabs = $derived([
    { id: 'sheet', label: 'Sheet' },
    { id: 'equipment', label: 'Equipment' },
    ...(hasPoints ? [{ id: 'plan', label: 'Plan' }] : []),
    { id: 'ledger', label: 'Ledger' },
    { id: 'story', label: 'Story' },
    { id: 'past', label: 'Past' },
  ]);
  const draftTabs = [
    { id: 'sheet', label: 'Build' },
    { id: 'story', label: 'Story' },
  ];
</script>

<Loaded query={found}>
  {#snippet children(character)}
    <Page>
      {#snippet lead()}
        {#if character.portrait}<img src={pictureUrl(character.portrait, 'thumbnail')} alt="" />{/if}
      {/snippet}
      {#snippet title()}
        <TextField
          inline
          label="Name"
          value={character.name}
          save={saveField('characters/edit', id, 'name')}
        />
      {/snippet}
      {#snippet subtitle()}
        {dotted([
          character.kind === 'npc' && 'NPC',
          character.template,
          character.groupName,
          character.player && `played by ${character.player}`,
        ])}
        {#if character.leader}· with <a href="#/characters/{character.leader.id}">
            {character.leader.name}
          </a>{/if}
        <CharacterVehicles characterId={id} />
        {#if character.draft}<span class="pill accent">draft</span>{/if}
        {#if character.status !== 'active'}<span class="pill bad">{character.status}</span>{/if}
      {/snippet}
      {#snippet actions()}
        {#if character.draft}
          <a class="button" href="#/characters/drafts">All drafts</a>
        {:else}
          <Balances holderId={id} large />
          <a class="button" href="#/print/sheets?ids={id}">Print sheet</a>
        {/if}
        <CharacterMenu {character} />
      {/snippet}

      <Tabs base="#/characters/{id}" tabs={character.draft ? draftTabs : playTabs} current={tab}>
        {#if tab === 'sheet' && !character.draft}<ChosenDifficulty />{/if}
      </Tabs>

      {#if tab === 'story'}
        <Story {character} />
      {:else if character.draft}
        <Builder {id} />
      {:else if tab === 'equipment'}
        <EquipmentTab holderId={id} />
      {:else if tab === 'plan'}
        <Plan {character} />
      {:else if tab === 'past'}
        <PastSheet {id} />
      {:else if tab === 'ledger'}
        <Statement holderId={id} />
      {:else}
        <SheetTab {character} />
      {/if}
      <Overrides subjectId={id} />
    </Page>
  {/snippet}
</Loaded>

<style>
  img {
    width: 56px;
    height: 56px;
    border-radius: 6px;
    object-fit: cover;
  }
</style>
