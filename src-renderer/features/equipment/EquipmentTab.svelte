<!-- @component All that a character or the party holds, with their money and what has happened to it. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import { matches } from '#shared/matches.ts';
  import { MONEY } from '#shared/currency.ts';
  import { counted } from '#shared/wording.ts';
  import RequestDialog from '../support/RequestDialog.svelte';
  import AcquireDialog from './AcquireDialog.svelte';
  import EquipmentHistory from './EquipmentHistory.svelte';
  import Purse from './Purse.svelte';
  import StackRow from './StackRow.svelte';

  const { holderId }: { holderId: number } = $props();

  const SEARCHABLE_FROM = 10;
  const { quiet } = campaign().currencyById(MONEY);
  const inventory = live('equipment/get', () => ({ holderId }));
  let dialog = $state<'add' | 'request' | null>(null);
  let search = $state('');
  const onclose = (): null => (dialog = null);
</script>

<Loaded query={inventory}>
  {#snippet children({ stacks, money, debt, worth, problems })}
    {#each problems as problem (problem)}<p class="notice bad">{problem}</p>{/each}
    <div class="columns">
      <Card title="Equipment">
        {#snippet actions()}
          {#if stacks.some(({ roundsSpent }) => roundsSpent > 0)}
            <button class="small" onclick={() => run('equipment/resupply', { holderId })}>Resupply</button>
          {/if}
          <button class="small" onclick={() => (dialog = 'request')}>Requisition</button>
          <button class="small primary" onclick={() => (dialog = 'add')}>Add equipment</button>
        {/snippet}
        {#if stacks.length >= SEARCHABLE_FROM || search}
          <input type="search" aria-label="Search this equipment" placeholder="Search" bind:value={search} />
        {/if}
        <ul class="lines">
          {#each stacks.filter( ({ item, note }) => matches(search, item.name, item.category, note) ) as stack (stack.id)}
            <StackRow {stack} clips={stacks.filter(({ item }) => item.ammunition)} />
          {/each}
        </ul>
        {#if stacks.length === 0}
          <p class="muted">Nothing here yet. Buy something, issue it, or hand it over from someone else.</p>
        {:else if worth.total > 0}
          <p class="muted">
            Worth {worth.unpriced ? 'at least' : ''}
            <Amount currency={MONEY} amount={worth.total} />{worth.unpriced
              ? `, with ${counted(worth.unpriced, 'item')} unpriced`
              : ''}.
          </p>
        {/if}
      </Card>
      <div class="stack">
        <Purse {holderId} {money} {debt} />
        <EquipmentHistory {holderId} />
      </div>
    </div>
  {/snippet}
</Loaded>

{#if dialog === 'add'}<AcquireDialog start={{ holderId, how: quiet ? 'keep' : 'buy' }} {onclose} />{/if}
{#if dialog === 'request'}<RequestDialog start={{ holderId, kind: 'item' }} {onclose} />{/if}

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr) 270px;
    align-items: start;
    gap: var(--gap);
  }
</style>
