<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { MONEY } from '#shared/currency.ts';
  import { PARTY } from '#shared/ledger.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';

  interface Props {
    payroll: NonNullable<ResultOf<'awards/get'>['payroll']>;
    sessionId: number;
    people: { id: number; name: string }[];
  }
  const { payroll, sessionId, people }: Props = $props();

  const form = draft(
    () => ['payroll', sessionId],
    () => ({ periods: 1, payerId: undefined }),
  );
  const payerId = $derived(form.payerId ?? payroll.payerId);

  function pay(): void {
    void spend(form, run('awards/payWages', { payerId, periods: form.periods, sessionId }), 'payerId');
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
      <input type="number" min="1" max="520" required bind:value={form.periods} />
      {payroll.period}{form.periods === 1 ? '' : 's'}
    </label>
    <label class="grow">
      paid by
      <select bind:value={() => payerId, (id) => (form.payerId = id)}>
        <option value={PARTY}>the party purse</option>
        {#each people as { id, name } (id)}<option value={id}>{name}</option>{/each}
      </select>
    </label>
    <button disabled={payroll.crew.length === 0}>Pay the crew</button><DraftMark of={form} />
  </form>
</Card>
