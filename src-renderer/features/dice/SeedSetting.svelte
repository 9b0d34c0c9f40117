<script lang="ts">
  import { z } from 'zod';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';

  const stored = live('dice/seed');
  const form = draft(
    () => ['seed'],
    () => ({ seed: z.string().optional() }),
  );
  const seed = $derived(form.seed ?? stored.value ?? '');

  function restart(): void {
    void spend(form, run('dice/setSeed', { seed }));
  }
</script>

<Card title="Dice">
  <form class="row fields" onsubmit={restart}>
    <label class="field grow">
      <span>Seed: the same one gives the same rolls</span><input
        required
        bind:value={() => seed, (typed) => (form.seed = typed)}
      />
    </label>
    <button>Restart</button>
    <button type="button" onclick={() => spend(form, run('dice/setSeed', {}))}>Shuffle</button><DraftMark
      of={form}
    />
  </form>
</Card>
