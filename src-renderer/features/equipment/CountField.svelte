<!-- @component A whole number in a form. Unless it is `required`, it may be left empty, as null. -->
<script lang="ts">
  interface Props {
    label: string;
    value: number | null | undefined;
    min?: number;
    max?: number;
    required?: boolean;
  }
  let { label, value = $bindable(), min = 1, max, required = false }: Props = $props();
</script>

<label class="field"><span>{label}</span><input type="number" {min} {max} {required} bind:value /></label>
