<!-- @component What will probably happen in an encounter. `brief` is for a scene; `fromNow`, a fight under way. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import ForecastPanel from './ForecastPanel.svelte';

  const { id, brief = false, fromNow = false }: { id: number; brief?: boolean; fromNow?: boolean } = $props();

  const terms = live('forecast/terms', () => ({ id, fromNow }));
</script>

{#if terms.value}
  <ForecastPanel subject={{ id, fromNow }} terms={terms.value} {brief} />
{:else if terms.error}
  <p class="muted">No forecast yet. {terms.error}</p>
{/if}
