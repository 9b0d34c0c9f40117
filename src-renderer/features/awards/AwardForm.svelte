<!-- @component Awards everyone who attended, and shows what each would end the session with. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { PARTY } from '#shared/ledger.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import { toast } from '#renderer/ui/toasts.svelte.ts';
  import type { ShownSession } from '../sessions/session.ts';
  import AbsenceRule from './AbsenceRule.svelte';
  import { awardLineSchema, grantsOf, type AwardLine } from './award-lines.ts';
  import AwardLines from './AwardLines.svelte';

  interface Props {
    session: ShownSession;
    awards: ResultOf<'awards/get'>;
    planned: ResultOf<'scenes/rewards'>;
  }
  const { session, awards, planned }: Props = $props();

  const { about } = campaign();
  const blank = (holderId: number | null = null): AwardLine => ({
    holderId,
    currency: about.currencies[0]?.id ?? '',
    amount: null,
    reason: '',
  });
  const sessionId = $derived(session.id);
  /** Once they are given, the form is emptied before `planned` hears of it. */
  let isGiven = false;

  function startingLines(): AwardLine[] {
    const earned = isGiven ? [] : planned.earned.map((grant) => ({ holderId: null, ...grant }));
    return earned.length > 0 ? earned : [blank()];
  }

  const form = draft(
    () => ['awards', sessionId],
    () => ({ lines: awardLineSchema.array().default(startingLines()) }),
  );
  const grants = $derived(grantsOf(form.lines, 'Session award'));
  const pending = $derived(grants.everyone.length + grants.bonuses.length > 0);
  const preview = live('awards/preview', () => (pending ? { sessionId, ...grants } : null));

  const { advice, absence } = $derived(awards);
  const missing = $derived(
    planned.earned.filter(({ reason }) => form.lines.every((line) => line.reason !== reason)),
  );
  const people = $derived(session.roster.filter(({ presence }) => presence !== 'out'));
  const totals = $derived(preview.value ?? awards.totals);
  const rows = $derived([
    ...session.roster.filter(({ id, presence }) => presence !== 'out' || totals[id]),
    ...(totals[PARTY] ? [{ id: PARTY, name: 'Party purse', presence: 'present', status: 'active' }] : []),
  ]);

  async function give(): Promise<void> {
    if (!pending) return toast('Type an amount to award.', { problem: true });
    const giving = run('awards/give', { sessionId, ...grants });
    void giving.then((result) => (isGiven ||= result !== undefined));
    await spend(form, giving);
  }
</script>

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
    <AwardLines
      bind:lines={form.lines}
      {people}
      reasons={[...missing, ...planned.unplayed, ...advice.reasons]}
    />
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
                onclick={() => form.lines.push(blank(id))}
              >
                + Bonus
              </button>
            </td>
          </tr>
        {/each}
      </tbody>
    </table>
    <div class="row">
      <span class="grow"></span><DraftMark of={form} /><button class="primary">Give awards</button>
    </div>
  </form>
</Card>

<style>
  th:first-child {
    width: 40%;
  }
</style>
