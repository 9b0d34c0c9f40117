<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';

  /** With no holder, it is the whole party's. `href` leads to the whole ledger. */
  const { holderId, limit, href }: { holderId?: number; limit: number; href: string } = $props();

  const statement = live('ledger/list', () => ({ holderId, limit }));
</script>

{#if statement.value?.rows.length}
  <Card title="Latest in the ledger">
    {#snippet actions()}<a class="muted" {href}>All rows</a>{/snippet}
    <ul class="lines">
      {#each statement.value.rows as row (row.id)}
        <li>
          <span class="grow ellipsis">
            {#if holderId === undefined}<b>{row.holder}</b>{/if}
            {row.reason}
          </span>
          {#if row.sessionNumber > 0}<span class="muted nowrap">Session {row.sessionNumber}</span>{/if}
          <b><Amount currency={row.currency} amount={row.amount} change /></b>
        </li>
      {/each}
    </ul>
  </Card>
{/if}
