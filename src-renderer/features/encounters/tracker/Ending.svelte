<!-- @component A decided fight, and what finishing it will write on the sheets. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';

  const { id, outcome }: { id: number; outcome: string } = $props();

  const changes = live('fights/previewFinish', () => ({ id }));
</script>

<div class="row">
  <h3 class="grow">{outcome}</h3>
  <button class="primary" onclick={() => run('fights/finish', { id })}>Finish and update the sheets</button>
</div>
<ul class="lines">
  {#each changes.value ?? [] as { name, marks }, at (at)}<li>
      <span><b>{name}</b> {marks.join(', ')}</span>
    </li>{/each}
  {#if changes.value?.length === 0}<li class="muted">No sheet will change.</li>{/if}
</ul>
