<!-- @component Takes what a player rolled for a check. Muster rolls whatever a failure brings. -->
<script lang="ts">
  import { run } from '#renderer/api/run.svelte.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import type { ShownCheck } from './scene.ts';

  const { check, onclose }: { check: ShownCheck; onclose: () => void } = $props();

  let characterId = $state<number>();
  let real = $state<number>();

  async function submit(): Promise<void> {
    if (await run('scenes/rollCheck', { id: check.id, characterId, real, anyway: true })) onclose();
  }
</script>

<Dialog title={check.label} confirm="Apply" onsubmit={submit} {onclose}>
  <div class="row fields">
    <label class="field grow">
      <span>Who rolled</span>
      <select bind:value={characterId}>
        {#each check.chances as each (each.characterId)}
          <option value={each.characterId}>{each.name}, {each.roll}</option>
        {/each}
      </select>
    </label>
    <label class="field"><span>Result</span><input type="number" required bind:value={real} /></label>
  </div>
</Dialog>
