<!-- @component Edits what a table asks for when it is rolled: its modifiers and its variables. -->
<script lang="ts">
  import { X } from 'lucide';
  import type { RandomTable } from '#shared/content/tables.ts';
  import type { Edit } from '#renderer/api/autosave.svelte.ts';
  import { apply } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Icon from '#renderer/ui/Icon.svelte';
  import InPlace from '#renderer/ui/InPlace.svelte';
  import { askForText } from '#renderer/ui/question.svelte.ts';

  const { table }: { table: RandomTable } = $props();

  type List = 'modifiers' | 'variables';

  function save(list: List, entries: object[]): Edit {
    return ['tables/edit', { id: table.id, changes: { [list]: entries } }];
  }

  function change(list: List, index: number, changes: object): Edit {
    return save(
      list,
      table[list].map((entry, at) => (at === index ? { ...entry, ...changes } : entry)),
    );
  }

  async function add(list: List, title: string, label: string): Promise<void> {
    const name = await askForText({ key: ['table-input', table.id, list], title, label, confirm: 'Add' });
    if (name) await apply(save(list, [...table[list], { name, value: 1 }]));
  }
</script>

{#snippet ending(list: List, index: number, name: string, value: number)}
  <InPlace
    type="number"
    required
    aria-label="Value of {name}"
    {value}
    save={(text) => change(list, index, { value: Number(text) })}
  />
  <button
    class="small quiet"
    aria-label="Remove {name}"
    onclick={() => apply(save(list, table[list].toSpliced(index, 1)))}
  >
    <Icon of={X} />
  </button>
{/snippet}

<div class="grid">
  <Card title="Modifiers">
    {#snippet actions()}
      <button class="small" onclick={() => add('modifiers', 'New modifier', 'Name, such as Mist')}>
        Add a modifier
      </button>
    {/snippet}
    <ul class="lines">
      {#each table.modifiers as { name, value, on }, index (index)}
        <li>
          <span class="grow">
            <InPlace
              class="inline"
              aria-label="Modifier’s name"
              value={name}
              save={(name) => change('modifiers', index, { name })}
            />
          </span>
          <label class="muted">
            <input
              type="checkbox"
              checked={on}
              onchange={() => apply(change('modifiers', index, { on: !on }))}
            />starts ticked
          </label>
          {@render ending('modifiers', index, name, value)}
        </li>
      {:else}
        <li class="muted">Something to tick when rolling, such as Mist +1.</li>
      {/each}
    </ul>
  </Card>
  <Card title="Variables">
    {#snippet actions()}
      <button class="small" onclick={() => add('variables', 'New variable', 'One word, such as level')}>
        Add a variable
      </button>
    {/snippet}
    <ul class="lines">
      {#each table.variables as { name, label, value }, index (index)}
        <li>
          <b>{name}</b>
          <span class="grow">
            <InPlace
              class="inline"
              aria-label="Meaning of {name}"
              placeholder="What it means"
              value={label}
              save={(label) => change('variables', index, { label })}
            />
          </span>
          {@render ending('variables', index, name, value)}
        </li>
      {:else}
        <li class="muted">A number to give when rolling, for dice such as 1d6+level.</li>
      {/each}
    </ul>
  </Card>
</div>
