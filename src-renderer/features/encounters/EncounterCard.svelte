<!-- @component An encounter in brief, with the way into its fight. Children go underneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import LineUp from './LineUp.svelte';
  import RunButton from './RunButton.svelte';

  const { id, children: below }: { id: number; children?: Snippet } = $props();

  const query = live('encounters/summary', () => ({ id }));
</script>

<Loaded {query}>
  {#snippet children(encounter)}
    <Card title={encounter.name}>
      {#snippet actions()}
        <span class="row">
          <a class="button small" href="#/encounters/{id}/build">Edit</a>
          <RunButton {encounter} small />
        </span>
      {/snippet}
      <div>
        <LineUp sides={encounter.sides} />
        {#if encounter.result}<p><a href="#/encounters/{id}/fight">{encounter.result}</a></p>{/if}
      </div>
      {@render below?.()}
    </Card>
  {/snippet}
</Loaded>
