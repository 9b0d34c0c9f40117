<!-- @component What each character has earned over the campaign, and who is falling behind. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import AbsenceRule from './AbsenceRule.svelte';
  import LifetimeChart from './LifetimeChart.svelte';

  const { awardable: currencies, currencyById } = campaign();
  let currency = $state(currencies[0]?.id ?? '');

  const lifetime = live('awards/lifetime', () => ({ currency }));

  function catchUp(holderId: number, currency: string, amount: number): void {
    void run('awards/give', { bonuses: [{ holderId, currency, amount, reason: 'Catching up' }] });
  }
</script>

{#if lifetime.value?.sessions === 0}
  <Empty
    title="Nothing earned yet"
    text="After the first session’s awards, this shows who is ahead and who lags."
  />
{:else if lifetime.value}
  {const { totals, sessions, absence, currency: shown } = $derived(lifetime.value)}
  <Card>
    <div class="row">
      <Choice label="Currency" options={currencies} value={currency} onchange={(id) => (currency = id)} />
      <span class="grow"></span>
      <AbsenceRule rule={absence} />
    </div>
    <LifetimeChart {totals} {sessions} currency={currencyById(shown)} />
    <table>
      <thead>
        <tr>
          <th>Character</th>
          <th class="number">Sessions</th>
          <th class="number">Earned</th>
          <th class="number">In hand</th>
          <th class="number">Behind the leader</th>
        </tr>
      </thead>
      <tbody>
        {#each totals as { id, name, status, attended, earned, balance, behind } (id)}
          <tr>
            <th>
              <a href="#/characters/{id}">{name}</a>
              {#if status !== 'active'}<span class="pill">{status}</span>{/if}
            </th>
            <td class="number">{attended} of {sessions}</td>
            <td class="number"><Amount currency={shown} amount={earned} /></td>
            <td class="number"><Amount currency={shown} amount={balance} /></td>
            <td class="number">
              {#if behind > 0}
                <button
                  class="small quiet"
                  aria-label="Catch up: {name}"
                  onclick={() => catchUp(id, shown, behind)}
                >
                  Catch up
                </button>
                <Amount currency={shown} amount={-behind} />
              {/if}
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
  </Card>
{/if}
