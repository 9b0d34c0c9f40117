<!-- @component Awards everyone who attended, and shows what each would end the session with. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { PARTY } from '#shared/ledger.ts';
  import { sceneName } from '#shared/scenes.ts';
  import { listed } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import { toast } from '#renderer/ui/toasts.svelte.ts';
  import type { ShownSession } from '../sessions/session.ts';
  import AbsenceRule from './AbsenceRule.svelte';
  import { grantsOf, type AwardLine } from './award-lines.ts';
  import AwardLines from './AwardLines.svelte';
  import Payroll from './Payroll.svelte';

  const { session }: { session: ShownSession } = $props();

  const { about } = campaign();
  const blank = (holderId: number | null = null): AwardLine => ({
    holderId,
    currency: about.currencies[0]?.id ?? '',
    amount: null,
    reason: '',
  });
  let lines = $state([blank()]);

  const sessionId = $derived(session.id);
  const grants = $derived(grantsOf(lines, 'Session award'));
  const pending = $derived(grants.everyone.length + grants.bonuses.length > 0);
  const awards = live('awards/get', () => ({ sessionId }));
  const preview = live('awards/preview', () => (pending ? { sessionId, ...grants } : null));

  const planned = live('scenes/rewards', () => ({ sessionId }));
  const plan = live('scenes/plan', () => (session.current ? { sessionId } : null));
  const unticked = $derived(plan.value?.filter(({ state }) => state === 'planned') ?? []);
  let isFilled = false;

  // Only the first answer fills the form, so that a reward which the GM takes out stays out.
  $effect(() => {
    if (isFilled || !planned.value) return;
    isFilled = true;
    const earned = planned.value.earned.map((grant) => ({ holderId: null, ...grant }));
    if (earned.length > 0) lines = [...earned, ...untrack(() => lines).filter(({ amount }) => amount)];
  });

  const people = $derived(session.roster.filter(({ presence }) => presence !== 'out'));
  const totals = $derived(preview.value ?? awards.value?.totals ?? {});
  const rows = $derived([
    ...session.roster.filter(({ id, presence }) => presence !== 'out' || totals[id]),
    ...(totals[PARTY] ? [{ id: PARTY, name: 'Party purse', presence: 'present', status: 'active' }] : []),
  ]);

  async function give(): Promise<void> {
    if (!pending) return toast('Type an amount to award.', { problem: true });
    const [typed, input] = [lines, { sessionId, ...grants }];
    lines = [blank()];
    if ((await run('awards/give', input)) === undefined) lines = typed;
  }
</script>

{#if session.state === 'planned'}
  <Empty title="Not played yet" text="Start the session, and its awards are made here." />
{:else if awards.value}
  {const { advice, absence, everyone, bonuses, payroll } = $derived(awards.value)}
  {#if unticked.length > 0 && session.state === 'played'}
    <p class="notice">
      Not ticked as played, so carried over to the next session:
      <a href="#/sessions/{sessionId}/prepare">{listed(unticked.map(sceneName))}</a>.
    </p>
  {/if}
  <Card title={session.current ? 'Award' : 'Late award'}>
    {#snippet actions()}<AbsenceRule rule={absence} />{/snippet}
    <form class="stack" onsubmit={give}>
      <p class="muted">
        {#if advice.usual}<b>Usually {advice.usual.min}–{advice.usual.max} points a session.</b>{/if}
        {advice.guide}
        <Ours why={advice.inferred} />
        {#if session.missionId !== null && advice.atMissionEnd}<a href="#/missions/{session.missionId}/end">
            End the mission…
          </a>{/if}
      </p>
      <AwardLines bind:lines {people} reasons={[...(planned.value?.unplayed ?? []), ...advice.reasons]} />
      {#if preview.error}<p class="notice bad" role="alert">{preview.error}</p>{/if}
      <table>
        <thead>
          <tr><th>Character</th><th>{pending ? 'This session, with these' : 'This session'}</th><td></td></tr>
        </thead>
        <tbody>
          {#each rows as { id, name, presence, status } (id)}
            <tr>
              <th>
                {name}
                {#if presence === 'absent'}<span class="pill">absent</span>{/if}
                {#if status !== 'active'}<span class="pill bad">{status}</span>{/if}
              </th>
              <td>
                <span class="row">
                  {#each Object.entries(totals[id] ?? {}).filter(([, sum]) => sum) as [currency, amount] (currency)}
                    <Amount {currency} {amount} change />
                  {:else}<span class="muted">nothing</span>{/each}
                </span>
              </td>
              <td class="number">
                <button
                  type="button"
                  class="small quiet"
                  aria-label="Bonus for {name}"
                  onclick={() => lines.push(blank(id))}
                >
                  + Bonus
                </button>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
      <div class="row">
        <span class="grow"></span><button class="primary">Give awards</button>
      </div>
    </form>
  </Card>
  {#if payroll}<Payroll {payroll} {sessionId} {people} />{/if}
  {#if everyone.length + bonuses.length > 0}
    <Card title="Given so far">
      {#snippet actions()}
        <a class="muted" href="#/sessions/{sessionId}/retcon">Amend</a>
        <a class="button small" href="#/print/awards?ids={sessionId}">Print slips</a>
      {/snippet}
      <ul class="lines">
        {#each [...everyone.map( (award) => ({ ...award, holder: 'Everyone' }) ), ...bonuses] as given (given.id)}
          <li>
            <b>{given.holder}</b><span class="grow">{given.reason}</span>
            <Amount currency={given.currency} amount={given.amount} change />
          </li>
        {/each}
      </ul>
    </Card>
  {/if}
{/if}

<style>
  th:first-child {
    width: 40%;
  }
</style>
