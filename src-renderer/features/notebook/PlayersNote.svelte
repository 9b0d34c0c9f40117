<!-- @component A note exactly as players get it. -->
<script lang="ts">
  import type { Audience } from '#shared/records.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Markdown from '#renderer/ui/markdown/Markdown.svelte';
  import { pictureUrl } from '#renderer/ui/pictures.ts';
  import MapView from './MapView.svelte';

  let { id, audience = $bindable() }: { id: number; audience: Audience | 'gm' } = $props();

  const readers = live('audience/list');
  const query = live('notes/preview', () => (audience === 'gm' ? null : { id, audience }));
</script>

<div class="row notice">
  <label class="nowrap">
    As seen by
    <select bind:value={audience}>
      <option value="party">the whole party</option>
      {#each readers.value ?? [] as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  {#if query.value?.isKnown === false}<span>
      Not shared with them: they see this only if you print or show it.
    </span>{/if}
</div>
<Loaded {query}>
  {#snippet children({ view })}
    <Card>
      <h1>{view.name}</h1>
      {#if view.byline}<p class="muted">{view.byline}</p>{/if}
      {#if view.picture && view.kind === 'map'}
        <MapView src={pictureUrl(view.picture, 'full')} pins={view.pins} />
      {:else if view.picture}
        <img src={pictureUrl(view.picture, 'thumbnail')} alt="" />
      {/if}
      <Markdown prose={view.body} links={false} />
    </Card>
  {/snippet}
</Loaded>

<style>
  img {
    align-self: start;
    max-height: 160px;
  }
</style>
