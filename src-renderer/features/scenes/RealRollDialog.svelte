<!-- @component Takes what a player rolled for a check. Muster rolls whatever a failure brings. -->
<script lang="ts">
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import type { ShownCheck } from './scene.ts';

  const { check, onclose }: { check: ShownCheck; onclose: () => void } = $props();

  const form = draft(
    () => ['real-roll', check.id],
    () => ({ characterId: check.chances[0]?.characterId, real: undefined }),
  );

  async function submit(): Promise<void> {
    if (await spend(form, run('scenes/rollCheck', { id: check.id, ...form, anyway: true }))) onclose();
  }
</script>

<Dialog draft={form} title={check.label} confirm="Apply" onsubmit={submit} {onclose}>
  <div class="row fields">
    <label class="field grow">
      <span>Who rolled</span>
      <select bind:value={form.characterId}>
        {#each check.chances as each (each.characterId)}
          <option value={each.characterId}>{each.name}, {each.roll}</option>
        {/each}
      </select>
    </label>
    <label class="field"><span>Result</span><input type="number" required bind:value={form.real} /></label>
  </div>
</Dialog>
