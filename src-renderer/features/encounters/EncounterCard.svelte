<!-- @component An encounter in brief, with its forecast and the way into its fight. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Forecast from '../forecast/Forecast.svelte';
  import LineUp from './LineUp.svelte';
  import RunButton from './RunButton.svelte';

  const { id }: { id: number } = $props();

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
      {#if encounter.state !== 'played'}<Forecast {id} brief fromNow={encounter.state === 'running'} />{/if}
    </Card>
  {/snippet}
</Loaded>
