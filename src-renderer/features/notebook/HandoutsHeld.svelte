<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';

  const { characterId }: { characterId: number } = $props();

  const held = live('handouts/heldBy', () => ({ characterId }));
</script>

{#if held.value?.length}
  <Card title="Handouts given">
    <ul class="lines">
      {#each held.value as { id, name } (id)}<li><a href="#/notebook/{id}">{name}</a></li>{/each}
    </ul>
  </Card>
{/if}
