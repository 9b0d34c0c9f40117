<!-- @component A whole number within limits, with its caption. Anything else stays, and stops its form. -->
<script lang="ts">
  import type { Edit } from '#renderer/api/autosave.svelte.ts';
  import InPlace from '#renderer/ui/InPlace.svelte';

  interface Props {
    label: string;
    hint?: string;
    value: number;
    min: number;
    max: number;
    save: (value: number) => Edit;
  }
  const { label, hint, value, min, max, save }: Props = $props();
</script>

<label class="field" title={hint}>
  <span>{label}</span>
  <InPlace type="number" required {min} {max} {value} save={(text) => save(Number(text))} />
</label>

<style>
  label :global(input) {
    min-width: 100%;
  }
</style>
