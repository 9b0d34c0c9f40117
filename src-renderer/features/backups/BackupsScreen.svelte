<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { counted } from '#shared/wording.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Card from '#renderer/ui/Card.svelte';
  import FirstFew from '#renderer/ui/FirstFew.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import BackupList from './BackupList.svelte';
  import DeletedThings from './DeletedThings.svelte';
  import SaveAs from './SaveAs.svelte';

  const { tab = 'files' }: { tab?: string } = $props();

  const TABS = [
    { id: 'files', label: 'Whole campaign' },
    { id: 'deleted', label: 'Deleted things' },
  ];

  const open = campaign();
  let findings = $state.raw<ResultOf<'campaign/check'>>();
</script>

<Page title="Backups" subtitle="Made without asking. Restoring one first backs up the campaign as it is now.">
  {#snippet actions()}
    <button onclick={async () => (findings = await run('campaign/check', {}))}>Check the file</button>
    <SaveAs />
    <button class="primary" onclick={() => run('backups/make', {})}>Back up now</button>
  {/snippet}
  {#snippet tabs()}<Tabs base="#/backups" tabs={TABS} current={tab} />{/snippet}
  {#if findings?.problems.length}
    <div class="notice bad" role="alert">
      <b>The check found {counted(findings.problems.length, 'problem')}. An earlier backup may be sound.</b>
      <FirstFew items={findings.problems} most={10}>
        {#snippet children(problem)}<p>{problem}</p>{/snippet}
      </FirstFew>
    </div>
  {:else if findings}
    <p class="notice" role="status">
      The file is sound: {counted(findings.records, 'record')} and {counted(findings.balances, 'balance')} checked.
    </p>
  {/if}
  {#if tab === 'deleted'}
    <DeletedThings />
  {:else}
    <Card><BackupList path={open.about.path} /></Card>
  {/if}
</Page>
