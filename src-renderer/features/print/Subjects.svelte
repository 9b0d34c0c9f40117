<script lang="ts">
  import { VList } from 'virtua/svelte';
  import type { ResultOf } from '#main/api/table.ts';
  import type { SubjectId } from '#shared/print.ts';
  import Card from '#renderer/ui/Card.svelte';
  import { matches } from '#shared/matches.ts';

  type Subject = NonNullable<ResultOf<'print/subjects'>>[number];

  interface Props {
    subjects: Subject[];
    tracksChanges: boolean;
    ids: SubjectId[];
    onchoose: (ids: SubjectId[]) => void;
  }
  const { subjects, tracksChanges, ids, onchoose }: Props = $props();

  const ROW_HEIGHT = 25;
  const ROWS_SHOWN = 8;

  let search = $state('');

  const found = $derived(subjects.filter(({ name, detail }) => matches(search, name, detail)));
  const ticked = $derived(new Set(ids.map(String)));

  function choose(chosen: Subject[]): void {
    onchoose(chosen.map(({ id }) => id));
  }

  function toggle(subject: Subject): void {
    choose(subjects.filter((each) => ticked.has(String(each.id)) !== (each === subject)));
  }
</script>

<Card title="Which">
  {#snippet actions()}
    <span class="row quick">
      <button class="small quiet" onclick={() => choose(found)}>All</button>
      <button class="small quiet" onclick={() => choose([])}>None</button>
      {#if tracksChanges}
        <button
          class="small quiet"
          title="Those that changed since they were last printed"
          onclick={() => choose(subjects.filter(({ usual, changed }) => usual && changed))}
        >
          Changed
        </button>
      {/if}
    </span>
  {/snippet}
  <div class="stack">
    {#if subjects.length > ROWS_SHOWN}
      <input type="search" aria-label="Search what to print" placeholder="Search" bind:value={search} />
    {/if}
    <VList
      data={found}
      itemSize={ROW_HEIGHT}
      bufferSize={ROW_HEIGHT * 2}
      getKey={({ id }) => id}
      style="height: {Math.min(found.length, ROWS_SHOWN) * ROW_HEIGHT}px"
    >
      {#snippet children(subject)}
        <label style:height="{ROW_HEIGHT}px" title={subject.name}>
          <input type="checkbox" checked={ticked.has(String(subject.id))} onchange={() => toggle(subject)} />
          <span class="grow ellipsis">{subject.name} <small class="muted">{subject.detail}</small></span>
          {#if tracksChanges && !subject.changed}<span class="pill">printed</span>{/if}
        </label>
      {/snippet}
    </VList>
  </div>
</Card>

<style>
  .quick {
    gap: 0;
  }
  label {
    display: flex;
    padding-left: 3px;
  }
</style>
