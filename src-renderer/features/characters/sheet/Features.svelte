<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Ours from '#renderer/ui/Ours.svelte';
  import type { CharacterView } from '../character.ts';

  const { character }: { character: CharacterView } = $props();
</script>

{#each Map.groupBy(character.sheet.features, ({ group }) => group) as [group, features] (group)}
  <Card title={group}>
    <ul class="lines">
      {#each features as { id, subject, name, summary, inferred, usesPerSession } (id + subject)}
        {const used = $derived(character.uses[id] ?? 0)}
        <li>
          <span class="grow"><b>{name}</b> <span class="muted">{summary}</span> <Ours why={inferred} /></span>
          {#each { length: usesPerSession ?? 0 }, index}
            <input
              type="checkbox"
              title="Used this session"
              aria-label="{name}, use {index + 1} this session"
              bind:checked={
                () => index < used,
                (ticked) =>
                  run('characters/setUses', { id: character.id, featureId: id, used: index + Number(ticked) })
              }
            />
          {/each}
        </li>
      {/each}
    </ul>
  </Card>
{/each}
