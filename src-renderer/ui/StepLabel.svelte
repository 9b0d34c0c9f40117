<!-- @component What a step did, who made it, unless the GM did on screen, and when. It goes in a row. -->
<script lang="ts">
  import { MAKERS, type Step } from '#shared/history.ts';
  import { momentText } from './format.ts';

  const { step }: { step: Step } = $props();
</script>

<span class={['grow', { undone: step.undone }]}>{step.label}</span>
{#if MAKERS[step.madeBy]}<span class="pill">{MAKERS[step.madeBy]}</span>{/if}
<small class="muted nowrap">{momentText(step.at)}</small>

<style>
  .undone {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
