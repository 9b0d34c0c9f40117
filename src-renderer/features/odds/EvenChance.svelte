<!-- @component Answers "what difficulty gives this party an even chance?". -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { formatChance } from '#shared/dice/chance.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { route } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';

  const { ratings }: { ratings: ResultOf<'odds/party'>['rows'] } = $props();

  const WAYS = {
    best: 'Only the best rolls',
    anyone: 'Anyone succeeds',
    half: 'Half succeed',
    everyone: 'Everyone succeeds',
  };
  const AIMS = [
    { id: '0.25', name: 'A long shot, 25%' },
    { id: '0.5', name: 'Even, 50%' },
    { id: '0.75', name: 'Likely, 75%' },
    { id: '0.9', name: 'Nearly sure, 90%' },
  ];

  let picked = $derived(route.query.get('rating'));
  const rules = live('dice/rules');
  let aim = $state('0.5');
  const ratingId = $derived((ratings.find(({ id }) => id === picked) ?? ratings[0])?.id);
  const found = live('odds/difficultyFor', () => (ratingId ? { ratingId, chance: Number(aim) } : null));
</script>

<div class="row">
  <select aria-label="Rating" bind:value={() => ratingId, (id) => (picked = id ?? null)}>
    {#each ratings as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
  <Choice label="Chance wanted" options={AIMS} value={aim} onchange={(next) => (aim = next)} />
</div>
{#if rules.value?.scores === 'margin'}
  <p class="muted">In this game a difficulty is how much is taken off each target number.</p>
{/if}
<Loaded query={found}>
  {#snippet children({ answers, ladder })}
    <div class="grid" style:--column="150px">
      {#each answers as { way, difficulty, chance } (way)}
        <Card>
          <h3>{WAYS[way]}</h3>
          <p class="muted">
            Difficulty <span class="figure accent">{difficulty}</span> gives {formatChance(chance)}
          </p>
        </Card>
      {/each}
    </div>
    <Card title="Nearby difficulties">
      <table>
        <thead>
          <tr>
            <th>Difficulty</th>{#each answers as { way } (way)}<th class="number">{WAYS[way]}</th>{/each}
          </tr>
        </thead>
        <tbody>
          {#each ladder as rung (rung.difficulty)}
            <tr>
              <th>{rung.difficulty}</th>
              {#each answers as { way, difficulty } (way)}
                <td class="number">
                  <span
                    class={{ pill: difficulty === rung.difficulty, accent: difficulty === rung.difficulty }}
                  >
                    {formatChance(rung[way])}
                  </span>
                </td>
              {/each}
            </tr>
          {/each}
        </tbody>
      </table>
    </Card>
  {/snippet}
</Loaded>
