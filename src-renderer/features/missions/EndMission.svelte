<!-- @component The choices at a mission's end, beside a preview of all that they would change. -->
<script lang="ts">
  import { z } from 'zod';
  import { amountsSchema } from '#shared/drafts.ts';
  import { outcomeSchema } from '#shared/missions.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import Effects from '#renderer/ui/Effects.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import { awardLineSchema, grantsOf } from '../awards/award-lines.ts';
  import AwardLines from '../awards/AwardLines.svelte';
  import { outcomes } from './outcomes.ts';
  import Ticks from './Ticks.svelte';

  const { id }: { id: number } = $props();

  const query = live('missions/endingChoices', () => ({ id }));

  const ids = z.array(z.number());
  const form = draft(
    () => ['mission-end', id],
    () => ({
      recall: true,
      resupply: true,
      heal: ids.optional(),
      repair: ids.optional(),
      replaceVehicles: ids.default([]),
      replaceCrew: ids.default([]),
      outcome: outcomeSchema.optional(),
      lines: awardLineSchema.array().default([]),
      faces: amountsSchema,
    }),
  );
  const outcome = $derived(form.outcome ?? query.value?.lastFight ?? 'won');

  const input = $derived.by(() => {
    const { lines, faces, ...choices } = form;
    return {
      id,
      ...choices,
      outcome,
      ...grantsOf(lines, 'Mission award'),
      faces: Object.fromEntries(
        Object.entries(faces).flatMap(([roller, face]) => (face ? [[roller, face]] : [])),
      ),
    };
  });
  const preview = live('missions/previewEnd', () => input);

  async function end(): Promise<void> {
    const address = `#/missions/${id}`;
    if (await spend(form, run('missions/end', input))) go(address);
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
              onchange={(to) => (form.outcome = to)}
            />
          </Card>
          <Card title="Back at base">
            <label>
              <input type="checkbox" bind:checked={form.recall} /> Recall the kit issued for this mission
            </label>
            <label><input type="checkbox" bind:checked={form.resupply} /> Resupply every weapon</label>
            <Ticks
              label="Healing"
              verb="Heal"
              options={hurt}
              bind:ticked={() => form.heal ?? usual(hurt), (ids) => (form.heal = ids)}
            />
            <Ticks
              label="Repairs"
              verb="Repair"
              options={damaged}
              bind:ticked={() => form.repair ?? usual(damaged), (ids) => (form.repair = ids)}
            />
            <Ticks
              label="Wrecks"
              verb="Replace the wreck of"
              options={wrecks}
              bind:ticked={form.replaceVehicles}
            />
            <Ticks
              label="Dead crew"
              verb="Recruit in place of"
              options={deadCrew}
              bind:ticked={form.replaceCrew}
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
                      bind:value={form.faces[id]}
                    />
                  </label>
                {/each}
              </div>
            </Card>
          {/if}
          <Card title="Further awards">
            <AwardLines bind:lines={form.lines} people={survivors} reasons={[]} />
          </Card>
        </div>
        <Card title="What will change">
          {#snippet actions()}<Ours why={inferred} />{/snippet}
          <Effects {preview} />
          <div class="row">
            <span class="grow"></span>
            <DraftMark of={form} /><a class="button" href="#/missions/{id}">Not yet</a>
            <button class="primary" disabled={!preview.value}>End the mission</button>
          </div>
        </Card>
      </div>
    </form>
  {/snippet}
</Loaded>
