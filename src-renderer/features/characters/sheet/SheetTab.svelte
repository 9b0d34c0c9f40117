<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import SheetTable from '#renderer/ui/SheetTable.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import OurPrices from '../../advancement/OurPrices.svelte';
  import LatestRows from '../../ledger/LatestRows.svelte';
  import type { CharacterView } from '../character.ts';
  import Conditions from './Conditions.svelte';
  import DerivedValues from './DerivedValues.svelte';
  import Features from './Features.svelte';
  import RatingCard from './RatingCard.svelte';

  const { character }: { character: CharacterView } = $props();

  const { id, sheet } = $derived(character);
  const chances = live('odds/sheet', () => ({ characterId: id, difficulty: tray.difficulty }));
</script>

{#each sheet.warnings as warning (warning)}<p class="notice">{warning}</p>{/each}
<div class="grid" style:--column="250px">
  {#each sheet.groups as group (group.name)}<RatingCard
      {character}
      {group}
      chances={chances.value ?? {}}
    />{/each}
  {#if sheet.groups.length < 3}<DerivedValues {character} />{/if}
</div>
{#if character.offers.length > 0}<OurPrices />{/if}
<div class="grid">
  <Conditions {character} />
  {#if sheet.groups.length >= 3}<DerivedValues {character} />{/if}
  <Features {character} />
  <LatestRows holderId={id} limit={4} href="#/characters/{id}/ledger" />
</div>
{#each sheet.tables as table (table.title)}
  <Card title={table.title}><SheetTable {table} characterId={id} /></Card>
{/each}
