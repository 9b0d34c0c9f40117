<!-- @component A whole number within limits, with its caption. Anything else stays, and stops its form. -->
<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    value: number;
    min: number;
    max: number;
    onchange: (value: number) => unknown;
  }
  const { label, hint, value, min, max, onchange }: Props = $props();

  function commit(input: HTMLInputElement): void {
    if (input.reportValidity()) onchange(input.valueAsNumber);
  }
</script>

<label class="field" title={hint}>
  <span>{label}</span>
  <input type="number" required {min} {max} {value} onchange={({ currentTarget }) => commit(currentTarget)} />
</label>

<style>
  input {
    min-width: 100%;
  }
</style>
