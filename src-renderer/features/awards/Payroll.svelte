<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { MONEY } from '#shared/currency.ts';
  import { PARTY } from '#shared/ledger.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';

  interface Props {
    payroll: NonNullable<ResultOf<'awards/get'>['payroll']>;
    sessionId: number;
    people: { id: number; name: string }[];
  }
  const { payroll, sessionId, people }: Props = $props();

  let periods = $state(1);
  let chosenId = $state<number>();
  const payerId = $derived(chosenId ?? payroll.payerId);

  function pay(): void {
    void run('awards/payWages', { payerId, periods, sessionId });
  }
</script>

<Card title="Crew’s pay">
  <ul class="lines">
    {#each payroll.crew as { id, name, wage } (id)}
      <li><span class="grow">{name}</span><Amount currency={MONEY} amount={wage} /> a {payroll.period}</li>
    {:else}
      <li class="muted">Nobody in the party draws a wage yet.</li>
    {/each}
  </ul>
  <form class="row" onsubmit={pay}>
    <label>
      <input type="number" min="1" max="520" required bind:value={periods} />
      {payroll.period}{periods === 1 ? '' : 's'}
    </label>
    <label class="grow">
      paid by
      <select bind:value={() => payerId, (id) => (chosenId = id)}>
        <option value={PARTY}>the party purse</option>
        {#each people as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <button disabled={payroll.crew.length === 0}>Pay the crew</button>
  </form>
</Card>
