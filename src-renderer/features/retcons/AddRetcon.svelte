<!-- @component Adds to a past session something that nobody wrote down: an advance, a purchase, a wound or a death. -->
<script lang="ts" module>
  export type Addition = 'addAdvance' | 'addPurchase' | 'addCondition';
</script>

<script lang="ts">
  import { statusTrack } from '#shared/characters.ts';
  import { MONEY } from '#shared/currency.ts';
  import type { Amendment } from '#shared/retcons.ts';
  import { draft, type DraftKey } from '#renderer/api/draft.svelte.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import ItemPicker from '../equipment/ItemPicker.svelte';
  import type { ShownSession } from '../sessions/session.ts';
  import RetconDialog from './RetconDialog.svelte';

  const { session, kind, onclose }: { session: ShownSession; kind: Addition; onclose: () => void } = $props();

  const { about: game, currencyById } = campaign();

  const about: DraftKey = $derived([kind]);
  const form = draft(
    () => [...about, session.id],
    () => ({
      characterId: session.roster[0]?.id,
      target: '',
      condition: '',
      itemId: '',
      quantity: 1 as number | null,
      price: null,
    }),
  );
  const { characterId, condition, itemId, quantity, price } = $derived(form);

  const character = live('characters/get', () =>
    kind === 'addAdvance' && characterId ? { id: characterId } : null,
  );

  const offers = $derived(character.value?.offers ?? []);
  const target = $derived(offers.find((offer) => JSON.stringify(offer.target) === form.target)?.target);
  const change = $derived.by((): Amendment | null => {
    if (!characterId) return null;
    if (kind === 'addAdvance') return target ? { kind, characterId, target } : null;
    if (kind === 'addPurchase')
      return itemId && quantity
        ? { kind, holderId: characterId, itemId, quantity, price: price ?? undefined }
        : null;
    const [track, level] = condition.split(' ');
    return track && level ? { kind, characterId, track, level } : null;
  });
</script>

<RetconDialog {session} {about} fields={form} {change} {onclose}>
  <label class="field">
    <span>Who</span>
    <select required bind:value={form.characterId} onchange={() => (form.target = '')}>
      {#each session.roster as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  {#if kind === 'addAdvance'}
    <label class="field">
      <span>Bought, at today’s price</span>
      <select required bind:value={form.target}>
        <option value=""></option>
        {#each offers as offer, index (index)}
          <option value={JSON.stringify(offer.target)}>{offer.label}, for {offer.cost}</option>
        {/each}
      </select>
    </label>
  {:else if kind === 'addPurchase'}
    <ItemPicker bind:itemId={form.itemId} />
    <div class="row fields">
      <label class="field">
        <span>How many</span><input type="number" min="1" required bind:value={form.quantity} />
      </label>
      <AmountInput
        label="Price of one"
        placeholder="As listed"
        currency={currencyById(MONEY)}
        bind:value={form.price}
      />
    </div>
  {:else}
    <label class="field">
      <span>Ended the session</span>
      <select required bind:value={form.condition}>
        <option value=""></option>
        {#each [...game.tracks, statusTrack] as track (track.id)}
          <optgroup label={track.name}>
            {#each track.levels as { id, name } (id)}<option value="{track.id} {id}">{name}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
  {/if}
</RetconDialog>
