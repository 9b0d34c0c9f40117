<!-- @component Marks typing that could not be saved, and offers the ways on. -->
<script lang="ts">
  import type { Autosave } from '../api/autosave.svelte.ts';
  import Menu from './Menu.svelte';

  interface Props {
    field: Autosave;
    /** For a small box among others: the reason is a hint, and the ways on are in a menu. */
    brief?: boolean;
    onretry?: () => unknown;
    ondiscard?: () => unknown;
  }
  const { field, brief = false, onretry = () => field.flush(), ondiscard }: Props = $props();

  function discard(): void {
    field.discard();
    ondiscard?.();
  }

  const ways = $derived(
    field.failure?.kind === 'stale'
      ? [
          { label: 'Keep mine', run: () => field.flush({ overwrite: true }) },
          { label: 'Take theirs', run: discard },
        ]
      : [
          ...(field.failure?.kind === 'input' && !brief ? [] : [{ label: 'Try again', run: onretry }]),
          { label: 'Discard', run: discard },
        ],
  );
</script>

{#if field.failure && brief}
  <span class="brief" role="alert" title={field.failure.error}>
    <Menu small text="Not saved" items={ways} />
  </span>
{:else if field.failure}
  <span class="row notice bad" role="alert">
    <span class="grow">Not saved. {field.failure.error}</span>
    {#each ways as { label, run } (label)}<button type="button" class="small" onclick={run}>
        {label}
      </button>{/each}
  </span>
{/if}

<style>
  .notice {
    margin-top: 4px;
    font: 13px var(--text);
  }
  .brief {
    flex: none;
    white-space: nowrap;
  }
  .brief > :global(button) {
    color: var(--bad);
  }
</style>
