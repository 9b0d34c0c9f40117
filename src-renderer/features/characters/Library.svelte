<script lang="ts">
  import { matches } from '#shared/matches.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import Ours from '#renderer/ui/Ours.svelte';

  const library = live('characters/library');
  let search = $state('');
  const form = draft(
    () => ['copies'],
    () => ({ count: 1 }),
  );
  let countField: HTMLInputElement;

  const found = $derived(
    library.value?.filter((each) => matches(search, each.name, each.group, each.summary)) ?? [],
  );

  function copy(entryIds: string[], groupName = ''): void {
    if (countField.reportValidity())
      void spend(form, run('characters/copyReadyMade', { entryIds, ...form, groupName }), 'count');
  }
</script>

<div class="row">
  <input
    class="grow"
    type="search"
    aria-label="Search the library"
    placeholder="Search ready-made people"
    bind:value={search}
  />
  <label>
    Copies of each <input
      type="number"
      required
      min="1"
      max="100"
      bind:this={countField}
      bind:value={form.count}
    />
  </label><DraftMark of={form} />
</div>
{#each Map.groupBy(found, ({ group }) => group) as [group, people] (group)}
  {const npcGroup = $derived(people.every(({ kind }) => kind === 'npc') ? group : '')}
  <Card title={group}>
    {#snippet actions()}
      {#if people.length > 1}<button
          class="small"
          onclick={() =>
            copy(
              people.map(({ id }) => id),
              npcGroup,
            )}
        >
          Add all {people.length}
        </button>{/if}
    {/snippet}
    <ul class="lines">
      {#each people as { id, name, kind, summary, ratings, inferred } (id)}
        {const adding = $derived(kind === 'pc' ? 'Add to the party' : 'Add as an NPC')}
        <li>
          <div class="grow">
            <b>{name}</b> <span class="muted">{summary}</span>
            <Ours why={inferred} /><br />
            <small>{ratings}</small>
          </div>
          <button
            class="small"
            aria-label="{adding}: {name}"
            onclick={() => copy([id], form.count > 1 && kind === 'npc' ? name : '')}
          >
            {adding}
          </button>
        </li>
      {/each}
    </ul>
  </Card>
{:else}
  {#if library.value}<p class="muted">No ready-made people match.</p>{/if}
{/each}
