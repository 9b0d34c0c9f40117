<!-- @component A whole number within limits, with its caption. Anything else stays, and stops its form. -->
<script lang="ts">
  import InPlace from '#renderer/ui/InPlace.svelte';

  interface Props {
    label: string;
    hint?: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => unknown;
  }
  const { label, hint, value, min, max, onchange }: Props = $props();
</script>

<label class="field" title={hint}>
  <span>{label}</span>
  <InPlace type="number" required {min} {max} {value} save={(text) => onchange(Number(text))} />
</label>

<style>
  label :global(input) {
    min-width: 100%;
  }
</style>
