<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import LongList from '#renderer/ui/LongList.svelte';

  const { characterId }: { characterId: number } = $props();

  const held = live('handouts/heldBy', () => ({ characterId }));
</script>

{#if held.value?.length}
  <Card title="Handouts given">
    <LongList items={held.value}>
      {#snippet children({ id, name })}<a href="#/notebook/{id}">{name}</a>{/snippet}
    </LongList>
  </Card>
{/if}
