<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { MONEY } from '#shared/currency.ts';
  import { counted, dotted } from '#shared/wording.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Balances from '../ledger/Balances.svelte';

  const { overview }: { overview: ResultOf<'overview/get'> } = $props();

  const purse = $derived(overview.purse[MONEY]);
</script>

<Card title="The party">
  {#snippet actions()}
    {#if overview.drafts > 0}<a href="#/characters/drafts">{counted(overview.drafts, 'draft')}</a>{/if}
    {#if purse}<a href="#/ledger/purse">Purse <b><Amount currency={MONEY} amount={purse} /></b></a>{/if}
    <a class="button small" href="#/print/sheets">Print sheets</a>
  {/snippet}
  <ul class="lines">
    {#each overview.members as { id, name, template, player, hurts, canAdvance, goal } (id)}
      <li>
        <span class="grow">
          <a href="#/characters/{id}"><b>{name}</b></a>
          {#each hurts as hurt (hurt)}<span class="pill bad">{hurt}</span>{/each}<br />
          <small class="muted">
            {dotted([
              template,
              player && `played by ${player}`,
              goal &&
                `saving for ${goal.label}${goal.sessionsAway ? `, ${counted(goal.sessionsAway, 'session')} away` : ''}`,
            ])}
          </small>
        </span>
        {#if canAdvance}<a class="pill accent" href="#/characters/{id}/plan">can advance</a>{/if}
        <Balances holderId={id} />
      </li>
    {/each}
  </ul>
  {#if overview.partySize > overview.members.length}<a href="#/characters">All {overview.partySize}</a>{/if}
</Card>

<style>
  .pill {
    margin-left: 4px;
    text-decoration: none;
  }
</style>
