<!-- @component Who is on each side of an encounter. -->
<script lang="ts">
  const { sides }: { sides: { name: string; who: string }[] } = $props();
</script>

{#each sides as { name, who }, side (side)}
  <p>
    <b>{name}</b>{#if who !== name}<span class="muted">{` · ${who || 'nobody yet'}`}</span>{/if}
  </p>
{/each}
