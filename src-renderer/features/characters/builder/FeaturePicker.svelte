<!-- @component A draft's traits, advantages and disadvantages, each group with all that is on offer. -->
<script lang="ts">
  import type { BuilderView } from '#main/campaign/characters/builder-view.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import Stepper from '#renderer/ui/Stepper.svelte';
  import { subjectFor } from '../character.ts';

  const { id, view, narrow }: { id: number; view: BuilderView; narrow: boolean } = $props();

  function set(featureId: string, subject: string, rank: number): Promise<unknown> {
    return run('characters/setFeature', { id, featureId, subject, rank }, { quiet: true });
  }

  async function take(feature: BuilderView['features'][number]): Promise<void> {
    const subject = await subjectFor(id, feature);
    if (subject !== undefined) await set(feature.id, subject, 1);
  }
</script>

<div class="groups">
  {#each Map.groupBy(view.features, ({ group }) => group) as [group, features] (group)}
    {const whys = $derived(features.map(({ inferred }) => inferred))}
    {const allOurs = $derived(whys.every(Boolean))}
    <Card title={group}>
      {#snippet actions()}{#if allOurs}<Ours why={[...new Set(whys)].join(' ')} />{/if}{/snippet}
      <ul class="lines">
        {#each features as feature (feature.id)}
          {const held = $derived(view.held.filter((each) => each.id === feature.id))}
          <li>
            <div class="grow" title={narrow ? feature.summary : undefined}>
              <b class={{ accent: held.length > 0 }}>{feature.name}</b>
              <small class="muted">{feature.price}</small>
              {#if !narrow}<Ours why={allOurs ? null : feature.inferred} /><br /><small class="muted">
                  {feature.summary}
                </small>{/if}
              {#each held.filter(({ subject }) => subject) as { subject } (subject)}
                <div>
                  {subject}
                  <button
                    class="small quiet"
                    aria-label="Drop {feature.name}, {subject}"
                    onclick={() => set(feature.id, subject, 0)}
                  >
                    Drop
                  </button>
                </div>
              {/each}
            </div>
            {#if !held[0] || feature.subjectPrompt}
              <button class="small" aria-label="Take {feature.name}" onclick={() => take(feature)}>
                Take
              </button>
            {:else if feature.maxRank > 1}
              {const { rank } = $derived(held[0])}
              <Stepper
                label={feature.name}
                text={rank}
                onlower={() => set(feature.id, '', rank - 1)}
                onraise={rank < feature.maxRank && (() => set(feature.id, '', rank + 1))}
              />
            {:else}
              <button class="small" aria-label="Drop {feature.name}" onclick={() => set(feature.id, '', 0)}>
                Drop
              </button>
            {/if}
          </li>
        {/each}
      </ul>
    </Card>
  {/each}
</div>

<style>
  .groups {
    columns: 340px;
    column-gap: var(--gap);
  }
  .groups > :global(section) {
    margin-bottom: var(--gap);
    break-inside: avoid;
  }
</style>
