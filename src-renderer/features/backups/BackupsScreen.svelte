<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import BackupList from './BackupList.svelte';
  import DeletedThings from './DeletedThings.svelte';
  import Findings from './Findings.svelte';
  import SaveAs from './SaveAs.svelte';

  const { tab = 'files' }: { tab?: string } = $props();

  const TABS = [
    { id: 'files', label: 'Whole campaign' },
    { id: 'deleted', label: 'Deleted things' },
  ];

  const open = campaign();
</script>

<Page title="Backups" subtitle="Made without asking. Restoring one first backs up the campaign as it is now.">
  {#snippet actions()}
    <button onclick={() => go('#/backups/check')}>Check the file</button>
    <SaveAs />
    <button class="primary" onclick={() => run('backups/make', {})}>Back up now</button>
  {/snippet}
  {#snippet tabs()}<Tabs base="#/backups" tabs={TABS} current={tab === 'check' ? 'files' : tab} />{/snippet}
  {#if tab === 'check'}<Findings />{/if}
  {#if tab === 'deleted'}
    <DeletedThings />
  {:else}
    <Card><BackupList path={open.about.path} /></Card>
  {/if}
</Page>
