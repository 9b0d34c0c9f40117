<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import { PARTY } from '#shared/ledger.ts';
  import PrintMenu from '../print/PrintMenu.svelte';
  import Catalog from './Catalog.svelte';
  import EquipmentTab from './EquipmentTab.svelte';
  import HolderSelect from './HolderSelect.svelte';
  import ItemDialog from './ItemDialog.svelte';
  import ShoppingList from './ShoppingList.svelte';

  const { tab = 'catalog' }: { tab?: string } = $props();

  const tabs = [
    { id: 'catalog', label: 'Catalog' },
    { id: 'party', label: 'Party purse and stash' },
  ];
  const holders = live('equipment/holders');
  let chosen = $derived(route.query.has('for') ? Number(route.query.get('for')) : undefined);
  const holderId = $derived(chosen ?? holders.value?.[0]?.id);
  let adding = $state(false);
</script>

<Page title="Equipment">
  {#snippet actions()}
    <PrintMenu
      kinds={{ items: 'Weapon and item cards', prices: 'Price list', requisition: 'Requisition form' }}
    />
    <button onclick={() => (adding = true)}>New item</button>
  {/snippet}
  <Tabs base="#/equipment" {tabs} current={tab} />
  {#if tab === 'party'}
    <EquipmentTab holderId={PARTY} />
  {:else}
    <div class="shop">
      <Catalog holderId={holderId ?? PARTY} />
      <div class="list">
        {#if holderId !== undefined}<ShoppingList {holderId}>
            <HolderSelect label="Shopping for" bind:value={() => holderId, (id) => (chosen = id)} />
          </ShoppingList>{/if}
      </div>
    </div>
  {/if}
</Page>

{#if adding}<ItemDialog onclose={() => (adding = false)} />{/if}

<style>
  .shop {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 290px;
    align-items: start;
    gap: var(--gap);
  }

  .list {
    position: sticky;
    top: 0;
  }

  @media (width < 1000px) {
    .shop {
      grid-template-columns: minmax(0, 1fr) 230px;
    }
  }
</style>
