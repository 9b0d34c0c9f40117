<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import Allowance from './Allowance.svelte';
  import KitTable from './KitTable.svelte';
  import Offers from './Offers.svelte';
  import Requests from './Requests.svelte';

  const { tab = 'requests' }: { tab?: string } = $props();

  const tabs = [
    { id: 'requests', label: 'Requests' },
    { id: 'offers', label: 'On offer' },
  ];
  const options = live('support/options');
  const mission = $derived(options.value?.missions.find(({ id }) => id === options.value?.currentMissionId));
</script>

<Page title="Support">
  {#snippet subtitle()}
    {#if mission}
      {mission.state === 'active' ? 'Under way' : 'Next mission'}:
      <a href="#/missions/{mission.id}">{mission.name}</a>
    {/if}
  {/snippet}
  <Tabs base="#/support" {tabs} current={tab} />
  {#if tab === 'offers'}
    <Offers />
  {:else}
    {#if mission}<Allowance missionId={mission.id} />{/if}
    <Requests />
    {#if mission}<KitTable missionId={mission.id} />{/if}
  {/if}
</Page>
