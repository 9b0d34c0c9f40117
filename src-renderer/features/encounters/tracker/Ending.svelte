<!-- @component A decided fight, and what finishing it will write on the sheets. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { takeIdleFocus } from './answering.svelte.ts';

  const { id, outcome, startsSession }: { id: number; outcome: string; startsSession: number | null } =
    $props();

  const changes = live('fights/previewFinish', () => ({ id }));
</script>

<div class="row">
  <!-- The button is one Tab on, so that one Enter too many does not finish the fight. -->
  <h3 class="grow" tabindex="-1" {@attach takeIdleFocus}>{outcome}</h3>
  <button class="primary" onclick={() => run('fights/finish', { id })}>Finish and update the sheets</button>
</div>
{#if startsSession !== null}
  <p class="muted">This also starts session {startsSession}, which the fight was planned for.</p>
{/if}
<ul class="lines">
  {#each changes.value ?? [] as { name, marks }, at (at)}<li>
      <span><b>{name}</b> {marks.join(', ')}</span>
    </li>{/each}
  {#if changes.value?.length === 0}<li class="muted">No sheet will change.</li>{/if}
</ul>
