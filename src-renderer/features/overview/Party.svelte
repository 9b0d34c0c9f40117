<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { MONEY } from '#shared/currency.ts';
  import { counted } from '#shared/wording.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Member from './Member.svelte';

  const { overview }: { overview: ResultOf<'overview/get'> } = $props();

  const purse = $derived(overview.purse[MONEY]);
</script>

<Card title="The party">
  {#snippet actions()}
    {#if overview.drafts > 0}<a href="#/characters/drafts">{counted(overview.drafts, 'draft')}</a>{/if}
    {#if purse}<a href="#/ledger/purse">Purse <b><Amount currency={MONEY} amount={purse} /></b></a>{/if}
    <a class="button small" href="#/print/sheets">Print sheets</a>
  {/snippet}
  <ul class="lines">
    {#each overview.members as member (member.id)}<li><Member {...member} /></li>{/each}
  </ul>
  {#if overview.partySize > overview.members.length}<a href="#/characters">All {overview.partySize}</a>{/if}
</Card>
