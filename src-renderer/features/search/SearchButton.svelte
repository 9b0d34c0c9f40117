<script lang="ts">
  import { palette } from './search-box.svelte.ts';
</script>

<button aria-keyshortcuts="Control+K" onclick={() => (palette.isOpen = true)}>
  Search <small>Ctrl K</small>
</button>

<style>
  button {
    flex: none;
    justify-content: space-between;
    margin-bottom: 6px;
    padding-inline: 7px;
    border-color: var(--rail-current);
    background: none;
    color: var(--rail-muted);
    font-weight: 400;
  }
  button:hover {
    background: var(--rail-current);
  }
</style>
