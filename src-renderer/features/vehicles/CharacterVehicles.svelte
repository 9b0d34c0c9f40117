<!-- @component The end of a character's subtitle: " · pilots Black Mamba “Sidewinder”". -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';

  const { characterId }: { characterId: number } = $props();

  const vehicles = live('vehicles/ofCharacter', () => ({ characterId }));
</script>

{#each vehicles.value ?? [] as { id, verb, title, destroyed } (id)}
  <span> · {verb} <a href="#/vehicles/{id}">{title}</a>{destroyed ? ' (destroyed)' : ''}</span>
{/each}
