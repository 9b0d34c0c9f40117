<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';

  const stored = live('dice/seed');
  let seed = $derived(stored.value ?? '');

  function restart(): void {
    void run('dice/setSeed', { seed });
  }
</script>

<Card title="Dice">
  <form class="row fields" onsubmit={restart}>
    <label class="field grow">
      <span>Seed: the same one gives the same rolls</span><input required bind:value={seed} />
    </label>
    <button>Restart</button>
    <button type="button" onclick={() => run('dice/setSeed', {})}>Shuffle</button>
  </form>
</Card>
