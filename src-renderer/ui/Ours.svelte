<!-- @component Marks a value or rule that Muster inferred or supplied. Shows nothing when `why` is null. -->
<script lang="ts">
  const { why }: { why: string | null | undefined } = $props();
</script>

{#if why}<span class="pill muted" title={why}>
    unofficial<span class="visually-hidden">: {why}</span>
  </span>{/if}

<style>
  .pill {
    position: relative;
    cursor: help;
  }
</style>
