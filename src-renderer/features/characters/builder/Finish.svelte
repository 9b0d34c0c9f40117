<!-- @component The running totals of a draft, what it will start with, and the button that finishes it. -->
<script lang="ts">
  import type { BuilderView } from '#main/campaign/characters/builder-view.ts';
  import { amountsSchema } from '#shared/drafts.ts';
  import { listed } from '#shared/wording.ts';
  import { flushTyping, unsaved } from '#renderer/api/unsaved.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import DraftMark from '#renderer/ui/DraftMark.svelte';
  import { amountText } from '#renderer/ui/format.ts';
  import { toast } from '#renderer/ui/toasts.svelte.ts';
  import TemplateSelect from './TemplateSelect.svelte';
  import VehicleSelect from './VehicleSelect.svelte';

  const { id, view, narrow }: { id: number; view: BuilderView; narrow: boolean } = $props();

  const open = campaign();
  const form = draft(
    () => ['finish', id],
    () => ({ typed: amountsSchema, withKit: false }),
  );
  let asking = $state(false);

  const startsWith = $derived([
    ...open.about.currencies.flatMap((currency) => {
      const amount = view.opening[currency.id];
      return amount ? [`${currency.kind === 'debt' ? 'a debt of ' : ''}${amountText(currency, amount)}`] : [];
    }),
    ...view.kit,
  ]);

  const unspent = $derived(view.review?.budgets.filter(({ spent, total }) => spent < total) ?? []);
  const pending = $derived(
    view.review?.problems.join(' ') ||
      (unspent.length > 0 && `Still to spend: ${listed(unspent.map(({ name }) => name.toLowerCase()))}.`),
  );

  const forfeit = $derived(view.review?.problems.length ? [] : unspent.filter(({ kept }) => !kept));

  async function submit(): Promise<void> {
    if (unsaved.size > 0) await flushTyping();
    if ([...unsaved].some(({ leftAs }) => !leftAs))
      toast('Something typed here is not saved. Correct or discard it, then finish.', { problem: true });
    else if (forfeit.length > 0) asking = true;
    else await finish();
  }

  async function finish(): Promise<void> {
    asking = false;
    const opening = {
      ...view.opening,
      ...Object.fromEntries(Object.entries(form.typed).map(([key, amount]) => [key, amount ?? 0])),
    };
    await spend(
      form,
      run('characters/finish', view.review ? { id } : { id, opening, withKit: form.withKit }),
    );
  }
</script>

<form class={{ sticky: !narrow && view.review }} onsubmit={submit}>
  <Card>
    <div class="row fields">
      <TemplateSelect
        kind={view.kind}
        value={view.templateId}
        onchange={(templateId) => run('characters/setTemplate', { id, templateId }, { quiet: true })}
      />
      {#if view.vehicle && (view.review || form.withKit)}
        <VehicleSelect
          choice={view.vehicle}
          onchange={(modelId) =>
            run('characters/setTemplate', { id, templateId: view.templateId, modelId }, { quiet: true })}
        />
      {/if}
      {#if view.review}
        {#each view.review.budgets as { name, spent, total, text } (name)}
          <div class="budget">
            <small class="muted">{name}</small>
            <b class={{ bad: spent > total, good: spent === total }}>{text}</b>
            <progress aria-label={name} class={{ over: spent > total }} value={spent} max={total}></progress>
          </div>
        {/each}
      {:else}
        {#each open.about.currencies as currency (currency.id)}
          <AmountInput
            label="{currency.name} {view.bought ? 'at the start' : 'in hand'}"
            {currency}
            bind:value={
              () =>
                currency.id in form.typed
                  ? (form.typed[currency.id] ?? null)
                  : (view.opening[currency.id] ?? null),
              (amount) => (form.typed[currency.id] = amount)
            }
          />
        {/each}
        {#if view.kit.length > 0}<label>
            <input type="checkbox" bind:checked={form.withKit} /> With the template’s kit
          </label>{/if}
      {/if}
      <span class="grow"></span>
      {#if forfeit.length > 0 && view.suggested.length > 0}
        <button
          type="button"
          title="Our suggestion for this template: {listed(view.suggested)}"
          onclick={() => run('characters/spendAsSuggested', { id })}
        >
          Spend the rest for me
        </button>
      {/if}
      <button class={{ primary: !pending }}>Finish</button><DraftMark of={form} />
    </div>
    {#if view.review}
      <p class={['verdict', pending ? 'accent' : 'good', { narrow }]} aria-live="polite">
        {pending || 'Ready to finish.'}
      </p>
    {/if}
  </Card>
</form>
{#if asking}
  <Dialog
    title="Not everything is spent"
    confirm="Finish anyway"
    onsubmit={finish}
    onclose={() => (asking = false)}
  >
    <p>
      {listed(forfeit.map(({ name, text }) => `${name}: ${text}`))}. What is left does not carry into play,
      though a character can be rebuilt until their first session.
    </p>
  </Dialog>
{/if}
{#if view.bought?.length}
  <p class="notice">
    This is how they were made. What they have bought since goes on top, at the price paid: {listed(
      view.bought,
    )}.
  </p>
{/if}
{#if !narrow}
  <p class="muted">
    {view.review ? view.guide : 'Type each rating as it stands on the sheet. Nothing is checked or charged.'}
    {#if view.review && startsWith.length > 0}Starts with {startsWith.join(', ')}.{/if}
  </p>
{/if}

<style>
  .sticky {
    position: sticky;
    top: 0;
    z-index: 2;
  }
  .budget {
    display: grid;
    grid-template-columns: auto auto;
    align-items: baseline;
    justify-content: space-between;
    gap: 4px 10px;
    min-width: 130px;
    padding: 0 10px 4px 0;
  }
  progress {
    grid-column: 1 / -1;
    width: 100%;
    height: 7px;
    overflow: hidden;
    border-radius: 4px;
    appearance: none;
  }
  progress::-webkit-progress-bar {
    background: var(--line);
  }
  progress::-webkit-progress-value {
    background: var(--accent);
  }
  .over::-webkit-progress-value {
    background: var(--bad);
  }
  .verdict.narrow {
    height: 2.8em;
    overflow: auto;
  }
</style>
