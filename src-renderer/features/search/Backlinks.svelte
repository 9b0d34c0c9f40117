<!-- @component The records that link to one. Shows nothing when there are none. -->
<script lang="ts">
  import type { RecordKey } from '#shared/records.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import HitLine from './HitLine.svelte';

  const { kind, id }: RecordKey = $props();

  let limit = $state(8);
  const backlinks = live('links/backlinks', () => ({ kind, id, limit }));
</script>

{#if backlinks.value?.hits.length}
  <Card title="Mentioned in">
    <ul class="lines">
      {#each backlinks.value.hits as hit (hit.id)}
        <li><a class="grow" href="#{hit.route}"><HitLine {hit} /></a></li>
      {/each}
    </ul>
    {#if backlinks.value.more}
      <button class="small quiet" onclick={() => (limit *= 5)}>Show more</button>
    {/if}
  </Card>
{/if}

<style>
  a {
    text-decoration: none;
  }
</style>
