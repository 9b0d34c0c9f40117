<!-- @component Wounds and other conditions that last between sessions, and the rolls that mend them. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import { formatChance } from '#shared/dice/chance.ts';
  import type { CharacterView } from '../character.ts';

  const { character }: { character: CharacterView } = $props();

  const open = campaign();
  const { id } = $derived(character);
  const remedies = live('characters/remedies', () => ({ id }));
</script>

{#if open.about.tracks.length > 0}
  <Card title="Condition">
    {#each open.about.tracks as track (track.id)}
      {const level = $derived(
        track.levels.find((each) => each.id === character.conditions[track.id]) ?? track.levels[0],
      )}
      {#if open.about.tracks.length > 1}<small class="muted">{track.name}</small>{/if}
      <Choice
        label={track.name}
        options={track.levels.map(({ id, name, effect }) => ({ id, name, hint: effect }))}
        value={level?.id}
        onchange={(to) => run('characters/setCondition', { id, track: track.id, level: to })}
      />
      {#if level?.effect}<p class="muted">{level.effect}</p>{/if}
      <div class="row">
        {#each remedies.value?.filter((remedy) => remedy.track === track.id) ?? [] as { name, rollers, inferred } (name)}
          <Menu
            small
            text={name}
            items={rollers.map((roller) => ({
              label: `${roller.name} rolls ${roller.check}: ${formatChance(roller.chance)}`,
              run: () =>
                run('characters/tryRemedy', { id, track: track.id, remedy: name, rollerId: roller.id }),
            }))}
          />
          <Ours why={inferred} />
        {/each}
      </div>
    {/each}
  </Card>
{/if}

<style>
  .row:not(:has(:global(*))) {
    display: none;
  }
</style>
