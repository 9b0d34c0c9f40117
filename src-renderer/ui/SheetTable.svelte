<!-- @component A table that a game describes, such as weapons. Cells with a pool roll. -->
<script lang="ts">
  import type { SheetTable } from '#shared/sheet.ts';
  import Rollable from './Rollable.svelte';

  const { table, characterId }: { table: SheetTable; characterId?: number | null } = $props();
</script>

<table>
  <thead>
    <tr>
      {#each table.columns as column, index (index)}<th>{column}</th>{/each}
    </tr>
  </thead>
  <tbody>
    {#each table.rows as row, index (index)}
      <tr>
        {#each row as { text, pool }, column (column)}
          <svelte:element this={column === 0 ? 'th' : 'td'}>
            <Rollable {pool} {characterId}>{text}</Rollable>
          </svelte:element>
        {/each}
      </tr>
    {/each}
  </tbody>
</table>
