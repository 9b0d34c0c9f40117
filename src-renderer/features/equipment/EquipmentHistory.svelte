<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import { MONEY } from '#shared/currency.ts';
  import { dotted } from '#shared/wording.ts';

  const { holderId }: { holderId: number } = $props();

  let limit = $state(8);
  const history = live('equipment/history', () => ({ holderId, limit }));
</script>

{#if history.value?.length}
  <Card title="Comings and goings">
    <ul class="lines">
      {#each history.value as { id, text, note, sessionNumber, amount, ledgerId, refundable, strikable } (id)}
        <li>
          <div class="grow">
            <div>{text}</div>
            <small class="muted">
              {dotted([sessionNumber ? `Session ${sessionNumber}` : 'Before play', note])}
            </small>
          </div>
          <div class="number">
            {#if amount !== null}<div><Amount change currency={MONEY} {amount} /></div>{/if}
            {#if refundable && ledgerId !== null}
              <button class="small" onclick={() => run('equipment/refund', { ledgerId })}>Refund</button>
            {:else if strikable}
              <button
                class="small quiet"
                aria-label="Strike out: {text}"
                onclick={() => run('equipment/strike', { eventId: id })}
              >
                Strike out
              </button>
            {/if}
          </div>
        </li>
      {/each}
    </ul>
    {#if history.value.length === limit}
      <button class="small quiet" onclick={() => (limit += 50)}>Show earlier</button>
    {/if}
  </Card>
{/if}
