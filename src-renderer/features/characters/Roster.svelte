<script lang="ts">
  import type { RosterLine } from '#main/campaign/characters/roster.ts';
  import { matches } from '#shared/matches.ts';
  import { compareNames } from '#shared/names.ts';
  import { dotted } from '#shared/wording.ts';
  import Card from '#renderer/ui/Card.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import Balances from '../ledger/Balances.svelte';
  import CharacterMenu from './CharacterMenu.svelte';

  const { characters }: { characters: RosterLine[] } = $props();

  let search = $state('');

  const heading = ({ status, groupName }: RosterLine): string =>
    status === 'active' ? groupName : 'Out of play';
  const rank = (name: string): number => (name === '' ? 0 : name === 'Out of play' ? 2 : 1);

  const rows = $derived.by(() => {
    const found = characters.filter((each) =>
      matches(search, each.name, each.template, each.player, each.groupName),
    );
    return [...Map.groupBy(found, heading)]
      .sort(([a], [b]) => rank(a) - rank(b) || compareNames(a, b))
      .flatMap(([name, members]) => [...(name ? [{ id: name, size: members.length }] : []), ...members]);
  });
</script>

<Card>
  <input
    type="search"
    aria-label="Search characters"
    placeholder="Search by name, template, player or group"
    bind:value={search}
  />
  <LongList items={rows}>
    {#snippet children(row)}
      {#if 'size' in row}
        <h2>{row.id}</h2>
        <small class="muted">{row.size}</small>
      {:else}
        <span class="grow">
          <a href="#/characters/{row.id}"><b>{row.name}</b></a>
          <span class="muted">{dotted([row.template, row.player && `played by ${row.player}`])}</span>
        </span>
        {#if row.draft}<span class="pill accent">draft</span>{/if}
        {#if row.status !== 'active'}<span class="pill">{row.status}</span>{/if}
        {#if row.kind === 'pc' && !row.draft}<Balances holderId={row.id} />{/if}
        <CharacterMenu character={row} small />
      {/if}
    {/snippet}
  </LongList>
</Card>

<style>
  h2 {
    margin-top: 8px;
  }
  a {
    margin-right: 6px;
  }
</style>
