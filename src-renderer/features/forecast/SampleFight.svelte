<!-- @component Any one of a forecast's fights, told step by step. -->
<script lang="ts">
  import { USUAL_RUNS, type ForecastSubject } from '#shared/forecast.ts';
  import { counted } from '#shared/wording.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';

  const { subject, onclose }: { subject: ForecastSubject; onclose: () => void } = $props();

  const open = campaign();

  let number = $state<number | null>(1);
  const sample = live('forecast/sample', () => ({ ...subject, run: number ?? 1 }));
</script>

<Dialog title="A sample fight" wide {onclose}>
  <div class="row">
    <label>Fight <input type="number" min="1" max={USUAL_RUNS} bind:value={number} /></label>
    <button type="button" onclick={() => (number = (number ?? 0) + 1)}>Next fight</button>
    {#if sample.value}
      <b class={sample.value.won ? 'good' : 'bad'}>
        Goal {sample.value.won ? 'met' : 'not met'} after {counted(sample.value.rounds, open.about.roundWord)}
      </b>
    {/if}
  </div>
  <Loaded query={sample}>
    {#snippet children({ log })}
      <ol>
        {#each log as { kind, text, faces }, index (index)}
          <li class={kind}>
            {text}
            {#if faces?.length}<small class="muted">({faces.join(' ')})</small>{/if}
          </li>
        {/each}
      </ol>
    {/snippet}
  </Loaded>
</Dialog>

<style>
  ol {
    flex: none;
    min-height: 60vh;
    margin: 0;
    padding: 0;
    list-style: none;
  }
  li {
    padding-block: 1px;
  }
  .roll {
    padding-left: 16px;
    color: var(--muted);
  }
  .event {
    font-weight: 600;
  }
</style>
