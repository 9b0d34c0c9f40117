<script lang="ts">
  import type { InputOf } from '#main/api/table.ts';
  import { saveField } from '#renderer/api/autosave.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Card from '#renderer/ui/Card.svelte';
  import { commit } from '#renderer/ui/fields.ts';
  import MarkdownEditor from '#renderer/ui/markdown/MarkdownEditor.svelte';
  import PicturePicker from '#renderer/ui/PicturePicker.svelte';
  import TextField from '#renderer/ui/TextField.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';
  import HandoutsHeld from '../notebook/HandoutsHeld.svelte';
  import Backlinks from '../search/Backlinks.svelte';
  import type { CharacterView } from './character.ts';
  import Joined from './Joined.svelte';
  import PlayerSelect from './PlayerSelect.svelte';

  const { character }: { character: CharacterView } = $props();

  const open = campaign();
  const { id } = $derived(character);
  const leaders = live('characters/list', () => (character.kind === 'npc' ? { kind: 'pc' as const } : null));

  const edit = (changes: InputOf<'characters/edit'>['changes']) => run('characters/edit', { id, changes });

  /** A longer fact, such as a description, takes a whole line. */
  const SHORT_FACT = 26;
</script>

<Card title="Who they are">
  <div class="who">
    <PicturePicker
      label="Portrait"
      size={108}
      value={character.portrait}
      onchange={(portrait) => edit({ portrait })}
    />
    <div class="facts">
      {#each open.about.bioFields as { id: field, name } (field)}
        {const value = $derived(character.bio[field] ?? '')}
        <div class={{ long: value.length > SHORT_FACT }}>
          <TextField
            label={name}
            {value}
            save={(text, from) => ['characters/setBio', { id, field, text, from }]}
          />
        </div>
      {/each}
      <label class="field">
        <span>Kind</span>
        <select bind:value={() => character.kind, (kind) => edit({ kind })}>
          <option value="pc">Player character</option>
          <option value="npc">NPC</option>
        </select>
      </label>
      {#if character.kind === 'pc'}
        <PlayerSelect value={character.playerId} onchange={(playerId) => edit({ playerId })} />
        {#if character.joinedAfter !== undefined}<Joined {id} afterId={character.joinedAfter} />{/if}
      {:else}
        <TextField
          label="Group"
          value={character.groupName}
          save={saveField('characters/edit', id, 'groupName')}
        />
        <label class="field">
          <span>Crew or follower of</span>
          <select
            value={character.leaderId ?? 0}
            onchange={({ currentTarget }) =>
              commit(currentTarget, character.leaderId ?? 0, (text) =>
                edit({ leaderId: Number(text) || null }),
              )}
          >
            <option value={0}>Nobody</option>
            <LongOptions items={leaders.value ?? []} chosen={character.leaderId} />
          </select>
        </label>
        <label>
          <input type="checkbox" bind:checked={() => character.shared, (shared) => edit({ shared })} /> The players
          know of them
        </label>
      {/if}
    </div>
  </div>
  {#if character.followers.length > 0}
    <p class="row">
      <span class="muted">Leads</span>
      {#each character.followers as follower (follower.id)}<a href="#/characters/{follower.id}">
          {follower.name}
        </a>{/each}
    </p>
  {/if}
</Card>
<Card title="Story">
  <MarkdownEditor
    label="Story"
    placeholder="Printed on their sheet. Put %% around anything for your eyes only."
    value={character.story}
    save={saveField('characters/edit', id, 'story')}
  />
</Card>
<Card title="GM’s notes">
  <MarkdownEditor
    label="GM’s notes"
    placeholder="Never shown to players."
    value={character.notes}
    save={saveField('characters/edit', id, 'notes')}
  />
</Card>
<HandoutsHeld characterId={id} />
<Backlinks kind="character" {id} />

<style>
  .who {
    display: flex;
    align-items: start;
    gap: 14px;
  }
  .long {
    grid-column: 1 / -1;
  }
  .facts {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fill, minmax(180px, 1fr));
    align-items: end;
    gap: 8px 10px;
  }
</style>
