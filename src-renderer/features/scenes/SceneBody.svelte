<!-- @component What is in a scene, each part edited in place. -->
<script lang="ts">
  import { X } from 'lucide';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Icon from '#renderer/ui/Icon.svelte';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import ClockTrack from '../clocks/ClockTrack.svelte';
  import EncounterCard from '../encounters/EncounterCard.svelte';
  import Backlinks from '../search/Backlinks.svelte';
  import TableRoller from '../tables/TableRoller.svelte';
  import CheckRow from './CheckRow.svelte';
  import { editScene, removePart, type ShownScene } from './scene.ts';

  const { scene, sessionId }: { scene: ShownScene; sessionId: number } = $props();
</script>

{#snippet remove(what: string, onclick: () => unknown)}
  <button class="small quiet remove" aria-label="Take {what} out of this scene" {onclick}>
    <Icon of={X} size={12} />
  </button>
{/snippet}

<div class="aloud">
  <MarkdownEditor
    look="inline"
    label="Read aloud"
    placeholder="Read aloud"
    value={scene.readAloud}
    save={saveField('scenes/edit', scene.id, 'readAloud')}
  />
</div>
<MarkdownEditor
  look="inline"
  label="Scene notes"
  placeholder="Your notes, with [[links]]"
  value={scene.notes}
  save={saveField('scenes/edit', scene.id, 'notes')}
/>
{#each scene.checks as check (check.id)}<CheckRow {check} {sessionId} />{/each}
{#each scene.encounterIds as id (id)}
  <div class="part wide">
    <div class="grow"><EncounterCard {id} /></div>
    {@render remove('the encounter', () => removePart(scene, 'encounterIds', id))}
  </div>
{/each}
{#each scene.clocks as clock (clock.id)}
  <div class="part chip">
    <span class="muted">Clock</span>
    <ClockTrack {clock} />
    {@render remove(clock.name, () => removePart(scene, 'clockIds', clock.id))}
  </div>
{/each}
{#each scene.tables as { id, name } (id)}
  <div class="part wide" role="group" aria-label={name}>
    <span class="row">
      <span class="muted">Table</span><a href="#/tables/{id}">{name}</a>
      {@render remove(name, () => removePart(scene, 'tableIds', id))}
    </span>
    <div class="grow"><TableRoller {id} small /></div>
  </div>
{/each}
{#if scene.cast.length + scene.handouts.length + scene.rewards.length > 0}
  <div class="row">
    {#each scene.cast as { id, name }, at (id)}
      {#if at === 0}<span class="muted">Cast</span>{/if}
      <span class="part chip">
        <a href="#/characters/{id}">{name}</a>
        {@render remove(name, () => removePart(scene, 'castIds', id))}
      </span>
    {/each}
    {#each scene.handouts as { id, name, shared } (id)}
      <span class="part chip">
        <span class="muted">Handout</span>
        <a href="#/notebook/{id}">{name}</a>
        {#if shared}<span class="pill">shared</span>{:else}
          <button
            class="small"
            aria-label="Share {name}"
            onclick={() => run('notes/edit', { id, changes: { shared: true } })}
          >
            Share
          </button>
        {/if}
        {@render remove(name, () => removePart(scene, 'handoutIds', id))}
      </span>
    {/each}
    {#each scene.rewards as { currency, amount, reason }, at (at)}
      <span class="part chip">
        <span class="muted">Reward</span>
        {reason}
        <Amount {currency} {amount} change />
        {@render remove(reason, () => editScene(scene, { rewards: scene.rewards.toSpliced(at, 1) }))}
      </span>
    {/each}
  </div>
{/if}
<Backlinks kind="scene" id={scene.id} />

<style>
  .aloud {
    padding-left: 10px;
    border-left: 3px solid var(--accent);
    font-size: 15px;
  }
  .wide {
    display: flex;
    align-items: start;
    gap: 4px;
  }
  .chip {
    display: inline-flex;
    align-items: center;
    gap: 5px;
  }
  .chip > :global(:is(a, .row)) {
    min-width: 0;
  }
  .part:not(:hover, :focus-within) .remove {
    opacity: 0;
  }
  .part .remove {
    padding: 0 2px;
  }
</style>
