<script lang="ts">
  import { z } from 'zod';
  import { revisionOf } from '#shared/revision.ts';
  import { counted } from '#shared/wording.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import { amountText, momentText } from '#renderer/ui/format.ts';
  import type { ReturnedFile } from './returned.svelte.ts';

  const { file, onclose }: { file: ReturnedFile; onclose: () => void } = $props();
  const { currencyById } = campaign();

  /** Undefined until the GM ticks or unticks something. */
  const form = draft(
    () => ['returned-sheet', revisionOf(JSON.stringify(file.answers))],
    () => ({ keys: z.array(z.string()).optional() }),
  );
  const { keys } = $derived(form);

  const review = live('returnedSheets/review', () => ({ answers: file.answers, keys }));
  const changes = $derived(review.value?.flatMap((sheet) => sheet.changes) ?? []);
  const possible = $derived(changes.filter((change) => change.possible));
  const ticked = $derived(
    possible.filter((change) => keys?.includes(change.key) ?? change.ticked).map(({ key }) => key),
  );

  async function accept(): Promise<void> {
    if (await spend(form, run('returnedSheets/accept', { answers: file.answers, keys: ticked }))) onclose();
  }
</script>

<Dialog
  draft={form}
  title="Returned sheet"
  confirm={possible.length > 0 ? `Accept ${counted(ticked.length, 'change')}` : undefined}
  disabled={ticked.length === 0}
  wide
  onsubmit={accept}
  {onclose}
>
  {#if review.error}<p class="notice bad">{file.name}: {review.error}</p>{/if}
  {#each review.value ?? [] as sheet, index (index)}
    <h3>{sheet.name} <small class="muted">printed {momentText(sheet.printedAt)} · {file.name}</small></h3>
    {#if sheet.caution}
      <p class={['notice', { bad: sheet.standing === 'foreign' }]}>
        {sheet.caution}
        {sheet.changes.length > 0 ? 'Tick only what should still happen.' : ''}
      </p>
    {/if}
    <ul class="lines">
      {#each sheet.changes as { key, label, price, problem, possible } (key)}
        <li>
          <label class="grow">
            <input
              type="checkbox"
              disabled={!possible}
              checked={ticked.includes(key)}
              onchange={() =>
                (form.keys = ticked.includes(key) ? ticked.filter((each) => each !== key) : [...ticked, key])}
            />
            <span>
              {label}
              {#if problem}<small class="bad">{problem}</small>{/if}
            </span>
          </label>
          {#if price}<b class="nowrap">{amountText(currencyById(price.currency), price.amount)}</b>{/if}
        </li>
      {:else}
        {#if sheet.standing !== 'foreign'}<li class="muted">Nothing was filled in.</li>{/if}
      {/each}
    </ul>
  {/each}
</Dialog>

<style>
  small.bad {
    display: block;
  }
  h3 small {
    font-weight: 400;
  }
  span {
    white-space: pre-line;
  }
</style>
