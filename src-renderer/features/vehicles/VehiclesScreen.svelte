<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import Converter from './Converter.svelte';
  import VehicleLibrary from './VehicleLibrary.svelte';
  import VehicleList from './VehicleList.svelte';

  const { tab = 'campaign' }: { tab?: string } = $props();

  const converters = live('vehicles/converters');
  const views = $derived([
    { id: 'campaign', label: 'In the campaign' },
    { id: 'library', label: 'Library' },
    ...(converters.value?.length ? [{ id: 'converter', label: 'Converter' }] : []),
  ]);
  let search = $state('');
</script>

<Page title="Vehicles">
  {#snippet actions()}
    {#if tab !== 'converter'}<input
        type="search"
        aria-label="Search vehicles"
        placeholder="Search"
        bind:value={search}
      />{/if}
    {#if tab !== 'library'}<a class="button primary" href="#/vehicles/library">Add a vehicle</a>{/if}
  {/snippet}
  {#snippet tabs()}<Tabs base="#/vehicles" tabs={views} current={tab} />{/snippet}
  {#if tab === 'library'}
    <VehicleLibrary {search} />
  {:else if tab === 'converter'}
    {#if converters.value}<Converter converters={converters.value} />{/if}
  {:else}
    <VehicleList {search} />
  {/if}
</Page>
