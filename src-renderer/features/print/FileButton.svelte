<script lang="ts">
  interface Props {
    label: string;
    accept: string;
    onfiles: (files: File[]) => unknown;
  }
  const { label, accept, onfiles }: Props = $props();

  let input: HTMLInputElement;

  function onchange(): void {
    onfiles([...(input.files ?? [])]);
    // So that the same file can be chosen again.
    input.value = '';
  }
</script>

<button class="small" onclick={() => input.click()}>{label}</button>
<input hidden multiple type="file" {accept} bind:this={input} {onchange} />
