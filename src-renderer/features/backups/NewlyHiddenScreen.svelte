<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import NewlyHidden from './NewlyHidden.svelte';

  const query = live('newlyHidden/list');
</script>

<Page title="After the upgrade">
  <Loaded {query}>
    {#snippet children(passages)}
      {#if passages.length > 0}
        <NewlyHidden {passages} />
      {:else}
        <Empty
          title="Nothing is left to look at"
          text="A hidden passage can always be revealed where it is written."
        >
          <a class="button" href="#/overview">Go to the overview</a>
        </Empty>
      {/if}
    {/snippet}
  </Loaded>
</Page>
