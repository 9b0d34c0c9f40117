<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import BackupList from './BackupList.svelte';
  import SaveAs from './SaveAs.svelte';

  const open = campaign();
</script>

<Page title="Backups" subtitle="Made without asking. Restoring one first backs up the campaign as it is now.">
  {#snippet actions()}
    <SaveAs />
    <button class="primary" onclick={() => run('backups/make', {})}>Back up now</button>
  {/snippet}
  <Card><BackupList path={open.about.path} /></Card>
</Page>
