<script lang="ts">
  import { PARTY } from '#shared/ledger.ts';
  import Page from '#renderer/ui/Page.svelte';
  import Tabs from '#renderer/ui/Tabs.svelte';
  import Statement from './Statement.svelte';

  const { tab = 'party' }: { tab?: string } = $props();

  const tabs = [
    { id: 'party', label: 'Whole party' },
    { id: 'purse', label: 'Party purse' },
  ];
</script>

<Page
  title="Ledger"
  subtitle="Rows are only ever added. A correction or refund is a new row that cites the old one."
>
  {#snippet actions()}
    <a class="button" href="#/print/ledgers{tab === 'purse' ? `?ids=${PARTY}` : ''}">Print</a>
  {/snippet}
  <Tabs base="#/ledger" {tabs} current={tab} />
  {#key tab}<Statement holderId={tab === 'purse' ? PARTY : undefined} />{/key}
</Page>
