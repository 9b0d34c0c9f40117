<!-- @component Takes a character out of play and passes what they leave to a successor. -->
<script lang="ts">
  import { z } from 'zod';
  import { POINTS } from '#shared/currency.ts';
  import { draft, spend } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import { go } from '#renderer/app/route.svelte.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import Choice from '#renderer/ui/Choice.svelte';
  import Dialog from '#renderer/ui/Dialog.svelte';
  import Effects from '#renderer/ui/Effects.svelte';
  import LongOptions from '#renderer/ui/LongOptions.svelte';

  const { characterId, name, onclose }: { characterId: number; name: string; onclose: () => void } = $props();

  const { currencyById } = campaign();
  const fates = [
    { id: 'dead', name: 'Dead' },
    { id: 'captured', name: 'Captured' },
    { id: 'retired', name: 'Retired' },
  ] as const;
  const estate = [
    ['gear', 'Gear'],
    ['vehicles', 'Vehicles and crew'],
    ['money', 'Money'],
    ['debts', 'Debts'],
  ] as const;

  const form = draft(
    () => ['replace', characterId],
    () => ({
      fate: z.enum(fates.map(({ id }) => id)).default('dead'),
      successorId: null,
      catchUp: null,
      gear: true,
      vehicles: true,
      money: true,
      debts: true,
    }),
  );
  const { fate, successorId, catchUp, ...passes } = $derived({ ...form });

  const choices = live('replacements/choices', () => ({
    characterId,
    successorId: successorId ?? undefined,
  }));
  const inPlay = $derived(choices.value?.status === 'active');
  const input = $derived(
    successorId === null
      ? null
      : { characterId, successorId, status: inPlay ? fate : undefined, ...passes, catchUp: catchUp ?? 0 },
  );
  const preview = live('replacements/preview', () => input);

  async function replace(): Promise<void> {
    const chosen = input;
    if (!chosen || !(await spend(form, run('replacements/apply', chosen)))) return;
    onclose();
    go(`#/characters/${chosen.successorId}`);
  }
</script>

<Dialog
  draft={form}
  wide
  title="Replace {name}"
  confirm="Replace"
  disabled={!input || !preview.value}
  onsubmit={replace}
  {onclose}
>
  {#if choices.value}
    {const { candidates, replacedBy, catchUp: offers } = $derived(choices.value)}
    {#if replacedBy && !inPlay}<p class="notice">{replacedBy} has already taken {name}’s place.</p>{/if}
    {#if inPlay}<Choice
        label="What became of them"
        options={fates}
        value={fate}
        onchange={(id) => (form.fate = id)}
      />{/if}
    <label class="field">
      <span>Successor</span>
      <select required bind:value={form.successorId}>
        <option value={null}></option>
        <LongOptions
          items={candidates.map(({ id, name, kind, draft }) => ({
            id,
            name: name + (draft ? ' (still a draft)' : kind === 'npc' ? ' (NPC)' : ''),
            disabled: draft,
          }))}
          chosen={successorId}
        />
      </select>
    </label>
    <small class="muted">
      Not made yet? <a href="#/characters?new" onclick={onclose}>Build the new character</a> first.
    </small>
    <div class="row" role="group" aria-label="Passed on">
      <span class="muted">Pass on</span>
      {#each estate as [part, label] (part)}<label>
          <input type="checkbox" bind:checked={form[part]} />
          {label}
        </label>{/each}
    </div>
    {#if offers}
      <div class="row fields">
        <AmountInput
          label="Catch-up points"
          placeholder="0"
          currency={currencyById(POINTS)}
          bind:value={form.catchUp}
        />
        {#each offers as { name, amount, total } (name)}
          <button type="button" class="quiet" onclick={() => (form.catchUp = amount)}>
            {name}: {total}{amount === total ? '' : amount > 0 ? `, so ${amount} more` : ', reached already'}
          </button>
        {/each}
      </div>
    {/if}
  {/if}
  <Effects {preview} />
</Dialog>
