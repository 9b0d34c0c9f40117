<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { redo, run, undo } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import LongList from '#renderer/ui/LongList.svelte';
  import { matches } from '#shared/matches.ts';
  import Page from '#renderer/ui/Page.svelte';
  import StepLabel from '#renderer/ui/StepLabel.svelte';

  const history = live('history/list');
  let search = $state('');

  const steps = $derived(history.value ?? []);
  const latest = $derived(steps.find((step) => !step.undone));
  const found = $derived(steps.filter((step) => matches(search, step.label)));
</script>

<Page title="History" subtitle="Every change, newest first. The last 1,000 are kept in the campaign file.">
  {#snippet actions()}
    <input type="search" aria-label="Search the history" placeholder="Search" bind:value={search} />
    <button disabled={!latest} onclick={undo}>Undo</button>
    <button disabled={!steps[0]?.undone} onclick={redo}>Redo</button>
  {/snippet}
  {#if steps.length > 0}
    <Card>
      <LongList items={found}>
        {#snippet children(step)}
          <StepLabel {step} />
          <span class="action">
            {#if step === latest}
              <span class="pill accent">you are here</span>
            {:else}
              <button class="small quiet" onclick={() => run('history/goTo', { id: step.id })}>
                {step.undone ? 'Redo to here' : 'Go back to here'}
              </button>
            {/if}
          </span>
        {/snippet}
      </LongList>
    </Card>
  {:else if history.value}
    <Empty
      title="Nothing has happened yet"
      text="Whatever you change is listed here, and can be undone even after a restart."
    />
  {/if}
</Page>

<style>
  .action {
    width: 110px;
    text-align: right;
  }
</style>
