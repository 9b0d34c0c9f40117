<!-- @component One of a few, as a row of pills. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string;
    options: readonly { id: Value; name: string; hint?: string }[];
    value: Value | undefined;
    onchange: (value: Value) => unknown;
  }
  const { label, options, value, onchange }: Props = $props();
</script>

<div class="row" role="group" aria-label={label}>
  {#each options as { id, name, hint } (id)}
    <button
      type="button"
      title={hint}
      aria-pressed={id === value}
      onclick={() => id !== value && onchange(id)}
    >
      {name}
    </button>
  {/each}
</div>

<style>
  .row {
    gap: 5px;
  }
  button {
    min-height: 24px;
    padding: 0 10px;
    border-radius: 12px;
    font-size: 13px;
    font-weight: 400;
    white-space: normal;
  }
  [aria-pressed='true'] {
    border-color: var(--ink);
    background: var(--ink);
    color: var(--card);
  }
</style>
