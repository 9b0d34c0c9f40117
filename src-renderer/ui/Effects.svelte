<!-- @component What a sweeping command would change, shown before the GM goes ahead. -->
<script lang="ts">
  import type { Report } from '#shared/report.ts';

  interface Props {
    preview: { value: Report | undefined; error?: string | undefined };
    /** Says nothing when the books stay as they are. */
    onlyChanges?: boolean;
  }

  const { preview, onlyChanges = false }: Props = $props();
</script>

<div class="stack" role="region" aria-label="Preview">
  {#if preview.error}
    <p class="notice bad" role="alert">{preview.error}</p>
  {:else if preview.value}
    {const { effects, notes, warnings } = $derived(preview.value)}
    {#each warnings as warning (warning)}<p class="notice"><b>Against the rules:</b> {warning}</p>{/each}
    {#if effects.length > 0}
      <table>
        <tbody>
          {#each effects as { id, name, changes } (id)}
            <tr>
              <th>{name}</th>
              <td>
                <span class="row">
                  {#each changes as { what, before, after }, index (index)}
                    <span>{what} <span class="muted">{before} →</span> <b>{after}</b></span>
                  {/each}
                </span>
              </td>
            </tr>
          {/each}
        </tbody>
      </table>
    {:else if !onlyChanges}
      <p class="muted">Nobody’s balances, ratings, wounds or equipment change.</p>
    {/if}
    {#each notes as note, index (index)}<p>{note}</p>{/each}
  {/if}
</div>

<style>
  th {
    width: 25%;
    vertical-align: top;
  }
  .row {
    gap: 0 18px;
  }
</style>
