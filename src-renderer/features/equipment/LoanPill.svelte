<!-- @component An issued stack, with a cross that recalls it. -->
<script lang="ts">
  import { X } from 'lucide';
  import { run } from '#renderer/api/run.svelte.ts';
  import Icon from '#renderer/ui/Icon.svelte';

  const { id, label }: { id: number; label: string } = $props();
</script>

<span class="pill">
  <span class="ellipsis" title={label}>{label}</span>
  <button
    class="quiet"
    aria-label="Recall {label}"
    title="Recall"
    onclick={() => run('equipment/recall', { id })}
  >
    <Icon of={X} size={12} />
  </button>
</span>

<style>
  .pill {
    display: inline-flex;
    align-items: center;
    max-width: 100%;
    padding-right: 0;
    font-size: 13px;
  }

  button.quiet {
    min-height: 24px;
    padding: 0 5px;
    border-radius: 99px;
  }
</style>
