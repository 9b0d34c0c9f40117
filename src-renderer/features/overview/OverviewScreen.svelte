<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Empty from '#renderer/ui/Empty.svelte';
  import Loaded from '#renderer/ui/Loaded.svelte';
  import Page from '#renderer/ui/Page.svelte';
  import LatestRows from '../ledger/LatestRows.svelte';
  import PrintMenu from '../print/PrintMenu.svelte';
  import Frames from './Frames.svelte';
  import NextSession from './NextSession.svelte';
  import Party from './Party.svelte';

  const open = campaign();
  const found = live('overview/get');
</script>

<Page title={open.about.name} subtitle={open.about.game.name}>
  {#snippet actions()}
    <PrintMenu
      kinds={{ party: 'Party summary', rules: 'Rules reference', chronicle: 'Campaign chronicle' }}
    />
  {/snippet}
  <Loaded query={found}>
    {#snippet children(overview)}
      {#if overview.partySize > 0}
        <Party {overview} />
      {:else}
        <Empty
          title="Start with the party"
          text="Build each player’s character, or enter them from paper. Everything is saved as you go, and can be undone."
        >
          <a class="button primary" href="#/characters?new">New character</a>
          {#if overview.drafts > 0}<a class="button" href="#/characters/drafts">Finish the drafts</a>{/if}
          <a class="button" href="#/characters/library">Use ready-made ones</a>
        </Empty>
      {/if}
      <div class="grid">
        <NextSession {overview} />
        <LatestRows limit={8} href="#/ledger" />
      </div>
      {#if !overview.last && overview.next?.state !== 'open'}<Frames />{/if}
    {/snippet}
  </Loaded>
</Page>
