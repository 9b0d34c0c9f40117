<!-- @component The forecast of a fight under way. It is played only while it is unfolded. -->
<script lang="ts">
  import Card from '#renderer/ui/Card.svelte';
  import Forecast from './Forecast.svelte';

  const { id }: { id: number } = $props();

  let open = $state(false);
</script>

<Card title="Forecast from here">
  {#snippet actions()}
    <button class="small" aria-expanded={open} onclick={() => (open = !open)}>
      {open ? 'Hide' : 'Show'}
    </button>
  {/snippet}
  {#if open}<Forecast {id} fromNow brief />{/if}
</Card>
