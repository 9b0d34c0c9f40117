<!-- @component A session's awards: those to give, the crew's pay, and those given so far. -->
<script lang="ts">
  import { sceneName } from '#shared/scenes.ts';
  import { listed } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import type { ShownSession } from '../sessions/session.ts';
  import AwardForm from './AwardForm.svelte';
  import Payroll from './Payroll.svelte';

  const { session }: { session: ShownSession } = $props();

  const sessionId = $derived(session.id);

  const awards = live('awards/get', () => ({ sessionId }));

  const planned = live('scenes/rewards', () => ({ sessionId }));
  const plan = live('scenes/plan', () => (session.current ? { sessionId } : null));
  const unticked = $derived(plan.value?.filter(({ state }) => state === 'planned') ?? []);

  const people = $derived(session.roster.filter(({ presence }) => presence !== 'out'));
</script>

{#if session.state === 'planned'}
  <Empty title="Not played yet" text="Start the session, and its awards are made here." />
{:else if awards.value}
  {const { everyone, bonuses, payroll } = $derived(awards.value)}
  {#if unticked.length > 0 && session.state === 'played'}
    <p class="notice">
      Not ticked as played, so carried over to the next session:
      <a href="#/sessions/{sessionId}/prepare">{listed(unticked.map(sceneName))}</a>.
    </p>
  {/if}
  {#if planned.value}<AwardForm {session} awards={awards.value} planned={planned.value} />{/if}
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
