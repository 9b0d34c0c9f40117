<!-- @component Some of a list, each with a box to tick. A `verb` goes before every name. -->
<script lang="ts">
  interface Props {
    label: string;
    verb?: string;
    options: { id: number; name: string }[];
    ticked: number[];
  }
  let { label, verb = '', options, ticked = $bindable() }: Props = $props();

  function tick(id: number, on: boolean): void {
    ticked = [...ticked.filter((other) => other !== id), ...(on ? [id] : [])];
  }
</script>

{#if options.length > 0}
  <div class="row" role="group" aria-label={label}>
    {#each options as { id, name } (id)}
      <label>
        <input type="checkbox" bind:checked={() => ticked.includes(id), (on) => tick(id, on)} />
        {verb}
        {name}
      </label>
    {/each}
  </div>
{/if}

<style>
  .row {
    column-gap: 16px;
  }
</style>
