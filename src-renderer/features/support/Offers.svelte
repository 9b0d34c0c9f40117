<!-- @component The supports that can be asked for, which the GM can add to, change and withdraw. -->
<script lang="ts">
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Menu from '#renderer/ui/Menu.svelte';
  import type { Support } from '#shared/content/supports.ts';
  import CountField from '../equipment/CountField.svelte';
  import RequestDialog from './RequestDialog.svelte';
  import SupportTerms from './SupportTerms.svelte';

  type Terms = Pick<Support, 'name' | 'summary' | 'uses' | 'delay' | 'lasts'> & { id?: string };

  const options = live('support/options');
  let asking = $state<string>();
  let form = $state<Terms | null>(null);

  function edit({ id, name, summary, uses, delay, lasts }: Terms): void {
    form = { id, name, summary, uses, delay, lasts };
  }

  async function submit(): Promise<void> {
    if (!form) return;
    const { id, ...changes } = form;
    const result = id
      ? await run('support/redefine', { supportId: id, changes })
      : await run('support/define', changes);
    if (result !== undefined) form = null;
  }
</script>

<Card title="Supports on offer">
  {#snippet actions()}
    <button class="small" onclick={() => edit({ name: '', summary: '', uses: 1, delay: 0, lasts: 1 })}>
      New support
    </button>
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
            { label: 'Change…', run: () => edit(support) },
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
{#if form}
  <Dialog
    title={form.id ? 'Change a support' : 'New support'}
    confirm={form.id ? 'Change' : 'Add support'}
    onsubmit={submit}
    onclose={() => (form = null)}
  >
    <label class="field"><span>Name</span><input required bind:value={form.name} /></label>
    <label class="field"><span>What it does</span><textarea bind:value={form.summary}></textarea></label>
    <div class="row fields">
      <CountField label="Uses (blank: no limit)" bind:value={form.uses} />
      <CountField label="Turns to arrive" required min={0} bind:value={form.delay} />
      <CountField label="Turns that it lasts" required bind:value={form.lasts} />
    </div>
  </Dialog>
{/if}

<style>
  li[aria-label] {
    align-items: start;
  }

  h3 {
    width: 150px;
  }
</style>
