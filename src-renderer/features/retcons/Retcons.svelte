<!-- @component Everything that a session recorded, each with the way to amend it. -->
<script lang="ts">
  import { POINTS } from '#shared/currency.ts';
  import type { Amendment } from '#shared/retcons.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import { dayText } from '#renderer/ui/format.ts';
  import MarkdownText from '#renderer/ui/markdown/MarkdownText.svelte';
  import type { ShownSession } from '../sessions/session.ts';
  import AddDamage from './AddDamage.svelte';
  import AddRetcon, { type Addition } from './AddRetcon.svelte';
  import AmountRetcon, { type Sum } from './AmountRetcon.svelte';
  import LogRetcon, { type Line } from './LogRetcon.svelte';
  import RetconDialog from './RetconDialog.svelte';

  const { session }: { session: ShownSession } = $props();

  const { about } = campaign();
  const record = live('retcons/get', () => ({ sessionId: session.id }));
  const log = live('log/list', () => ({ sessionId: session.id }));

  let change = $state<Amendment>();
  let successor = $state<string | null>(null);
  let sum = $state<Sum>();
  let line = $state<Line>();
  let adding = $state<Addition | 'addDamage'>();

  function strike(what: Amendment, replacedBy: string | null = null): void {
    change = what;
    successor = replacedBy;
  }
</script>

{#snippet sumLine(kind: Sum['kind'], row: Omit<Sum, 'kind'>, holder: string, purchase = false)}
  <li>
    <b>{holder}</b><span class="grow">{row.reason}</span>
    <Amount currency={row.currency} amount={row.amount} change />
    <button class="small" aria-label="Change {holder}: {row.reason}" onclick={() => (sum = { ...row, kind })}>
      Change
    </button>
    {#if purchase}{@render strikeButton(holder, row.reason, {
        kind: 'strikePurchase',
        ledgerId: row.id,
      })}{/if}
  </li>
{/snippet}

{#snippet strikeButton(holder: string, label: string, what: Amendment, replacedBy: string | null = null)}
  <button class="small" aria-label="Strike out {holder}: {label}" onclick={() => strike(what, replacedBy)}>
    Strike out
  </button>
{/snippet}

{#snippet addButton(kind: typeof adding, text: string)}
  <button class="small quiet" onclick={() => (adding = kind)}>+ {text}</button>
{/snippet}

{#if session.state === 'planned'}
  <Empty title="Not played yet" text="Once it has been, whatever it recorded can be amended here." />
{:else if record.value}
  {const { everyone, bonuses, advances, purchases, spending, refills, conditions, damage, made } = $derived(
    record.value,
  )}
  <p class="muted">
    Each amendment is previewed, needs a reason, and keeps later work. To amend who was there, use the ticks
    under Attendance.
  </p>
  {#each made as { id, date, summary, reason } (id)}
    <p class="notice"><b>{summary}.</b> Amended on {dayText(date)}: {reason}</p>
  {/each}
  <Card title="Awards">
    {#snippet actions()}<a class="button small quiet" href="#/sessions/{session.id}/awards">
        + Late award
      </a>{/snippet}
    <ul class="lines">
      {#each everyone as award (award.id)}{@render sumLine('award', award, 'Everyone')}{/each}
      {#each bonuses as row (row.id)}{@render sumLine('amount', row, row.holder)}{/each}
    </ul>
  </Card>
  <Card title="Advances and spending">
    {#snippet actions()}
      <span>
        {#if about.currencies.some(({ id }) => id === POINTS)}{@render addButton(
            'addAdvance',
            'Advance',
          )}{/if}
        {@render addButton('addPurchase', 'Purchase')}
      </span>
    {/snippet}
    <ul class="lines">
      {#each advances as { id, holder, label } (id)}
        <li>
          <b>{holder}</b><span class="grow">{label}</span>
          {@render strikeButton(holder, label, { kind: 'strikeAdvance', advanceId: id })}
        </li>
      {/each}
      {#each purchases as row (row.id)}{@render sumLine('amount', row, row.holder, true)}{/each}
      {#each spending as row (row.id)}{@render sumLine('amount', row, row.holder)}{/each}
    </ul>
  </Card>
  {#if refills.length > 0}
    <Card title="At the mission’s end">
      <ul class="lines">
        {#each refills as row (row.id)}{@render sumLine('amount', row, row.holder)}{/each}
      </ul>
    </Card>
  {/if}
  <Card title="Injuries and deaths">
    {#snippet actions()}{@render addButton('addCondition', 'Injury or death')}{/snippet}
    <ul class="lines">
      {#each conditions as { id, holder, label, successor } (id)}
        <li>
          <b>{holder}</b><span class="grow">{label}</span>
          {@render strikeButton(
            holder,
            label,
            { kind: 'strikeCondition', changeId: id, handBack: false },
            successor,
          )}
        </li>
      {/each}
    </ul>
  </Card>
  <Card title="Vehicles’ damage">
    {#snippet actions()}{@render addButton('addDamage', 'Damage')}{/snippet}
    <ul class="lines">
      {#each damage as { id, holder, label } (id)}
        <li>
          <b>{holder}</b><span class="grow">{label}</span>
          {@render strikeButton(holder, label, { kind: 'strikeDamage', changeId: id })}
        </li>
      {/each}
    </ul>
  </Card>
  <Card title="Log">
    {#snippet actions()}
      <button class="small quiet" onclick={() => (line = { id: null, text: '' })}> + Line </button>
    {/snippet}
    <ul class="lines">
      {#each log.value?.filter(({ sourceId }) => sourceId === null) ?? [] as { id, text } (id)}
        <li>
          <div class="grow"><MarkdownText {text} inline /></div>
          <button class="small" aria-label="Change: {text}" onclick={() => (line = { id, text })}>
            Change
          </button>
        </li>
      {/each}
    </ul>
  </Card>
{/if}

{#if change}
  <RetconDialog
    {session}
    {change}
    about={change.kind === 'strikeCondition' ? [change.kind, change.changeId] : undefined}
    onclose={() => (change = undefined)}
  >
    {#if change.kind === 'strikeCondition' && successor}
      <label>
        <input type="checkbox" bind:checked={change.handBack} />
        {successor} hands back the gear, vehicles, money and debts
      </label>
    {/if}
  </RetconDialog>
{/if}
{#if line}<LogRetcon {session} {line} onclose={() => (line = undefined)} />{/if}
{#if sum}<AmountRetcon {session} {sum} onclose={() => (sum = undefined)} />{/if}
{#if adding === 'addDamage'}<AddDamage
    {session}
    onclose={() => (adding = undefined)}
  />{:else if adding}<AddRetcon {session} kind={adding} onclose={() => (adding = undefined)} />{/if}

<style>
  ul:not(:has(li)) {
    display: none;
  }
</style>
