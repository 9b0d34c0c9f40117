<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import PrintMenu from '../print/PrintMenu.svelte';
  import Allowance from './Allowance.svelte';
  import KitTable from './KitTable.svelte';
  import Offers from './Offers.svelte';
  import Requests from './Requests.svelte';

  const { tab = 'requests' }: { tab?: string } = $props();

  const options = live('support/options');
  const mission = $derived(options.value?.missions.find(({ id }) => id === options.value?.currentMissionId));
  const kit = live('support/kit', () => (mission ? { missionId: mission.id } : null));
  const tabs = $derived([
    { id: 'requests', label: 'Requests' },
    ...(kit.value ? [{ id: 'kit', label: 'Mission kit' }] : []),
    { id: 'offers', label: 'On offer' },
  ]);
</script>

<Page title="Support">
  {#snippet subtitle()}
    {#if mission}
      {mission.state === 'active' ? 'Under way' : 'Next mission'}:
      <a href="#/missions/{mission.id}">{mission.name}</a>
    {/if}
  {/snippet}
  {#snippet actions()}
    <PrintMenu
      kinds={{
        supports: 'Support cards',
        'support-form': 'Support request form',
        requisition: 'Requisition form',
      }}
    />
  {/snippet}
  <Tabs base="#/support" {tabs} current={tab} />
  {#if tab === 'offers'}
    <Offers />
  {:else if tab === 'kit' && mission}
    <KitTable missionId={mission.id} />
  {:else}
    {#if mission}<Allowance missionId={mission.id} />{/if}
    <Requests />
  {/if}
</Page>
