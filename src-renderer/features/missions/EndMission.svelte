<!-- @component The choices at a mission's end, beside a preview of all that they would change. -->
<script lang="ts">
  import type { Outcome } from '#shared/missions.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Effects from '#renderer/ui/Effects.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import { grantsOf, type AwardLine } from '../awards/award-lines.ts';
  import AwardLines from '../awards/AwardLines.svelte';
  import Ticks from './Ticks.svelte';

  const { id }: { id: number } = $props();

  const outcomes: { id: Outcome; name: string }[] = [
    { id: 'won', name: 'Won' },
    { id: 'drawn', name: 'Drawn' },
    { id: 'lost', name: 'Lost' },
  ];
  const query = live('missions/endingChoices', () => ({ id }));

  const choices = $state({
    recall: true,
    resupply: true,
    heal: undefined as number[] | undefined,
    repair: undefined as number[] | undefined,
    replaceVehicles: [] as number[],
    replaceCrew: [] as number[],
  });
  let chosenOutcome = $state<Outcome>();
  const outcome = $derived(chosenOutcome ?? query.value?.lastFight ?? 'won');
  let lines = $state<AwardLine[]>([]);
  const faces = $state<Record<number, number | null>>({});

  const input = $derived({
    id,
    outcome,
    ...choices,
    ...grantsOf(lines, 'Mission award'),
    faces: Object.fromEntries(
      Object.entries(faces).flatMap(([roller, face]) => (face ? [[roller, face]] : [])),
    ),
  });
  const preview = live('missions/previewEnd', () => input);

  async function end(): Promise<void> {
    const address = `#/missions/${id}`;
    if (await run('missions/end', input)) go(address);
  }
</script>

<Loaded {query}>
  {#snippet children({ freshStart, hurt, damaged, wrecks, deadCrew, survivors, improvement, inferred })}
    {const usual = (records: { id: number }[]) => (freshStart ? records.map((record) => record.id) : [])}
    <form class="stack" onsubmit={end}>
      <div class="grid" style:--column="360px">
        <div class="stack">
          <Card title="Outcome">
            <Choice
              label="Outcome"
              options={outcomes}
              value={outcome}
              onchange={(to) => (chosenOutcome = to)}
            />
          </Card>
          <Card title="Back at base">
            <label>
              <input type="checkbox" bind:checked={choices.recall} /> Recall the kit issued for this mission
            </label>
            <label><input type="checkbox" bind:checked={choices.resupply} /> Resupply every weapon</label>
            <Ticks
              label="Healing"
              verb="Heal"
              options={hurt}
              bind:ticked={() => choices.heal ?? usual(hurt), (ids) => (choices.heal = ids)}
            />
            <Ticks
              label="Repairs"
              verb="Repair"
              options={damaged}
              bind:ticked={() => choices.repair ?? usual(damaged), (ids) => (choices.repair = ids)}
            />
            <Ticks
              label="Wrecks"
              verb="Replace the wreck of"
              options={wrecks}
              bind:ticked={choices.replaceVehicles}
            />
            <Ticks
              label="Dead crew"
              verb="Recruit in place of"
              options={deadCrew}
              bind:ticked={choices.replaceCrew}
            />
          </Card>
          {#if improvement && outcome !== 'drawn'}
            <Card title="{improvement.rating} rolls">
              <p class="muted">Muster rolls for anyone left blank. <Ours why={inferred} /></p>
              <div class="row">
                {#each improvement.rollers as { id, name } (id)}
                  <label class="field">
                    <span>{name}</span>
                    <input
                      type="number"
                      min="1"
                      max={improvement.sides}
                      placeholder="d{improvement.sides}"
                      bind:value={faces[id]}
                    />
                  </label>
                {/each}
              </div>
            </Card>
          {/if}
          <Card title="Further awards"><AwardLines bind:lines people={survivors} reasons={[]} /></Card>
        </div>
        <Card title="What will change">
          {#snippet actions()}<Ours why={inferred} />{/snippet}
          <Effects {preview} />
          <div class="row">
            <span class="grow"></span>
            <a class="button" href="#/missions/{id}">Cancel</a>
            <button class="primary" disabled={!preview.value}>End the mission</button>
          </div>
        </Card>
      </div>
    </form>
  {/snippet}
</Loaded>
