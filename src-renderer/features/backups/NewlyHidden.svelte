<!-- @component The passages that an upgrade has hidden from players. Each goes as it is settled. -->
<script lang="ts">
  import type { ResultOf } from '#main/api/table.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import FirstFew from '#renderer/ui/FirstFew.svelte';
  import HiddenPassage from '#renderer/ui/HiddenPassage.svelte';

  const { passages }: { passages: ResultOf<'newlyHidden/list'> } = $props();

  const keep = (some: typeof passages): unknown =>
    run('newlyHidden/keep', { keys: some.map(({ key }) => key) });
</script>

<Card title="Newly hidden from players">
  {#snippet actions()}
    <button class="small" onclick={() => keep(passages)}>Keep all hidden</button>
  {/snippet}
  <p class="muted">Muster now hides more ways of marking a secret. It has not changed your text.</p>
  <FirstFew items={[...Map.groupBy(passages, ({ recordId }) => recordId).values()]} most={30}>
    {#snippet children(ofRecord)}
      {const { place, route } = $derived(ofRecord[0] ?? { place: '', route: null })}
      <div class="record">
        <b>
          {#if route}<a href="#{route}">{place}</a>{:else}{place}{/if}
        </b>
        <FirstFew items={ofRecord} most={20}>
          {#snippet children(passage)}
            {#key passage.key}
              <HiddenPassage text={passage.text} why={passage.why}>
                <button class="small" onclick={() => run('newlyHidden/reveal', { key: passage.key })}>
                  Reveal
                </button>
                <button class="small" onclick={() => keep([passage])}>Keep hidden</button>
              </HiddenPassage>
            {/key}
          {/snippet}
        </FirstFew>
      </div>
    {/snippet}
  </FirstFew>
</Card>

<style>
  .record {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 4px;
    margin-top: 8px;
    overflow-wrap: anywhere;
  }
</style>
