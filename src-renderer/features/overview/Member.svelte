<!-- @component One of the party, at a glance. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { counted, dotted } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Balances from '../ledger/Balances.svelte';

  const { id, name, template, player, hurts }: ResultOf<'overview/get'>['members'][number] = $props();

  const progress = live('overview/progress', () => ({ id }));
  const goal = $derived(progress.value?.goal);
</script>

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
{#if progress.value?.canAdvance}<a class="pill accent" href="#/characters/{id}/plan">can advance</a>{/if}
<Balances holderId={id} />

<style>
  .pill {
    margin-left: 4px;
    text-decoration: none;
  }
</style>
