<script lang="ts">
  import Dialog from '../ui/Dialog.svelte';
  import { shortcuts } from './shortcuts.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
</script>

<Dialog title="Keyboard shortcuts" wide {onclose}>
  <!-- It takes the focus, so that the arrow keys scroll it. -->
  <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
  <div class="columns" tabindex="0">
    {#each Object.entries(shortcuts) as [where, list] (where)}
      <section>
        <h3>{where}</h3>
        <ul class="lines">
          {#each list as [keys, does] (keys)}<li><span class="grow">{does}</span><kbd>{keys}</kbd></li>{/each}
        </ul>
      </section>
    {/each}
  </div>
  <p class="muted">On a Mac, read ⌘ for Ctrl and ⌥ for Alt.</p>
</Dialog>

<style>
  .columns {
    columns: 200px;
    column-gap: 22px;
    outline: none;
  }
  section {
    padding-bottom: 12px;
    break-inside: avoid;
  }
  li {
    padding: 2px 0;
  }
  kbd {
    padding: 0 6px;
    border-radius: 4px;
    background: var(--hover);
    font: 600 12px/20px var(--text);
  }
</style>
