<!-- @component Every template in one table. Each column's highest values stand out, and its heading sorts. -->
<script lang="ts">
  import { DEBT } from '#shared/currency.ts';
  import { matches } from '#shared/matches.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Ours from '#renderer/ui/Ours.svelte';

  const { onchoose }: { onchoose: (templateId: string) => void } = $props();

  const compared = live('characters/templates');
  let search = $state('');
  let sortedBy = $state('');

  const all = $derived(compared.value?.templates ?? []);
  const columns = $derived(compared.value?.columns ?? []);
  const valueOf = (template: (typeof all)[number], id: string): number => template.ratings[id]?.value ?? 0;
  const best = (id: string): number => Math.max(...all.map((template) => valueOf(template, id)));
  const shown = $derived(
    all
      .filter(({ name, summary, kit }) => matches(search, name, summary, ...kit))
      .toSorted((a, b) => valueOf(b, sortedBy) - valueOf(a, sortedBy)),
  );
</script>

<Card>
  <input
    type="search"
    aria-label="Search templates"
    placeholder="Search by name or kit"
    bind:value={search}
  />
  <table>
    <thead>
      <tr>
        <th>Template and kit</th>
        {#each columns as { id, name } (id)}
          <th aria-sort={sortedBy === id ? 'descending' : undefined}>
            <button
              class="small quiet"
              title="Sort by {name}"
              onclick={() => (sortedBy = sortedBy === id ? '' : id)}
            >
              {name.slice(0, 3)}
            </button>
          </th>
        {/each}
        {#if all.some(({ opening }) => Object.keys(opening).length > 0)}<th class="number">
            Starts with
          </th>{:else}<td></td>{/if}
        <td></td>
      </tr>
    </thead>
    <tbody>
      {#each shown as template (template.id)}
        <tr>
          <td class="words">
            <b>{template.name}</b>
            <span class="muted">·</span>
            {template.summary}
            <Ours why={template.inferred} /><br />
            <small class="muted">{template.kit.join(', ')}</small>
          </td>
          {#each columns as { id } (id)}
            <td>
              <span class={{ best: valueOf(template, id) === best(id) }}>{template.ratings[id]?.text}</span>
            </td>
          {/each}
          <td class="number">
            {#each Object.entries(template.opening) as [currency, amount] (currency)}
              <div>{currency === DEBT ? 'owes' : ''} <Amount {currency} {amount} /></div>
            {/each}
          </td>
          <td>
            <button class="small" aria-label="Use {template.name}" onclick={() => onchoose(template.id)}>
              Use
            </button>
          </td>
        </tr>
      {/each}
    </tbody>
  </table>
</Card>

<style>
  th button {
    margin-left: -7px;
  }
  [aria-sort] button,
  .best {
    color: var(--accent);
    font-weight: 600;
  }
</style>
