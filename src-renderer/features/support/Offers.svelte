<!-- @component The supports that can be asked for, which the GM can add to, change and withdraw. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import type { Support } from '#shared/content/supports.ts';
  import RequestDialog from './RequestDialog.svelte';
  import SupportDialog from './SupportDialog.svelte';
  import SupportTerms from './SupportTerms.svelte';

  const options = live('support/options');
  let asking = $state<string>();
  let editing = $state<{ support?: Support }>();
</script>

<Card title="Supports on offer">
  {#snippet actions()}
    <button class="small" onclick={() => (editing = {})}> New support </button>
  {/snippet}
  <ul class="lines">
    {#each options.value?.supports ?? [] as support (support.id)}
      {const { id: supportId, name, withdrawn } = $derived(support)}
      <li aria-label={name}>
        <h3>
          {name}
          {#if withdrawn}<span class="pill bad">withdrawn</span>{/if}
        </h3>
        <div class="grow">
          <SupportTerms {support} />
          {#each support.variants as variant (variant.id)}<p class="muted">
              <b>{variant.name}.</b>
              {variant.summary}
            </p>{/each}
        </div>
        <button class="small" disabled={withdrawn} onclick={() => (asking = supportId)}>Request</button>
        <Menu
          small
          label="More for {name}"
          items={[
            { label: 'Change…', run: () => (editing = { support }) },
            {
              label: withdrawn ? 'Offer again' : 'Withdraw',
              danger: !withdrawn,
              run: () => run('support/redefine', { supportId, changes: { withdrawn: !withdrawn } }),
            },
          ]}
        />
      </li>
    {/each}
  </ul>
</Card>

{#if asking}<RequestDialog start={{ supportId: asking }} onclose={() => (asking = undefined)} />{/if}
{#if editing}<SupportDialog support={editing.support} onclose={() => (editing = undefined)} />{/if}

<style>
  li[aria-label] {
    align-items: start;
  }

  h3 {
    width: 150px;
  }
</style>
