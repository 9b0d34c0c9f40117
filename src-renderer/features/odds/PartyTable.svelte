<!-- @component Who in the party is best at what. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { formatChance } from '#shared/dice/chance.ts';
  import Card from '#renderer/ui/Card.svelte';
  import { matches } from '#shared/matches.ts';
  import Rollable from '#renderer/ui/Rollable.svelte';
  import ShowMore from '#renderer/ui/ShowMore.svelte';

  const { party }: { party: ResultOf<'odds/party'> } = $props();

  /** Past this many, the party no longer fits across the page, and each row names only its best. */
  const MOST_COLUMNS = 12;
  const PAGE = 28;

  let search = $state('');
  let limit = $state(PAGE);
  const rows = $derived(party.rows.filter(({ name, group }) => matches(search, `${name} ${group}`)));
  const wide = $derived(party.members.length > MOST_COLUMNS);

  function shown(cells: (typeof rows)[number]['cells']) {
    const all = party.members.map((member, index) => ({ member, cell: cells[index] }));
    return wide ? all.sort((a, b) => (b.cell?.chance ?? 0) - (a.cell?.chance ?? 0)).slice(0, 3) : all;
  }
</script>

<Card title="Who is best at what">
  {#snippet actions()}
    <input type="search" aria-label="Search the ratings" placeholder="Search" bind:value={search} />
  {/snippet}
  <div class="scroll">
    <table>
      <thead>
        <tr>
          <th>Rating</th>
          {#each wide ? ['Best', 'Second', 'Third'] : party.members.map(({ name }) => name) as name, index (index)}
            <th class="right ellipsis" title={name}>{name}</th>
          {/each}
          <th class="number" title="The chance that someone succeeds when all try">Anyone</th>
        </tr>
      </thead>
      <tbody>
        {#each rows.slice(0, limit) as { id, name, depth, cells, anyone } (id)}
          <tr>
            <th class="depth-{depth}"><a href="#/odds/difficulty?rating={id}">{name}</a></th>
            {#each shown(cells) as { member, cell } (member.id)}
              <td class={['number', { best: cell?.best }]}>
                {#if cell}
                  <Rollable pool={cell.pool} characterId={member.id}>
                    {#if wide}{member.name}{/if}
                    <small class="muted">{cell.text}</small><span class="chance">
                      {formatChance(cell.chance)}
                    </span>
                  </Rollable>
                {/if}
              </td>
            {/each}
            <td class="number muted">{formatChance(anyone)}</td>
          </tr>
        {/each}
      </tbody>
    </table>
  </div>
  {#if rows.length > limit}<ShowMore shown={limit} onmore={() => (limit += PAGE * 3)} />{/if}
</Card>

<style>
  .scroll {
    position: relative;
    overflow-x: auto;
  }
  th,
  td {
    padding-block: 2px;
  }
  .right {
    max-width: 7em;
    text-align: right;
  }
  a:not(:hover) {
    text-decoration: none;
  }
  .depth-1,
  .depth-2 {
    padding-left: 8px;
    font-weight: 400;
  }
  .depth-2 {
    padding-left: 18px;
    font-style: italic;
  }
  .chance {
    min-width: 2.4em;
    border-radius: 4px;
  }
  .best .chance {
    color: var(--accent);
    font-weight: 700;
  }
</style>
