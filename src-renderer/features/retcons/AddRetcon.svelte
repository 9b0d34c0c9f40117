<!-- @component Adds to a past session something that nobody wrote down: an advance, a purchase, a wound or a death. -->
<script lang="ts" module>
  export type Addition = 'addAdvance' | 'addPurchase' | 'addCondition';
</script>

<script lang="ts">
  import type { CatalogItem } from '#main/campaign/equipment/catalog.ts';
  import type { AdvanceTarget } from '#shared/build.ts';
  import { statusTrack } from '#shared/characters.ts';
  import { MONEY } from '#shared/currency.ts';
  import type { Amendment } from '#shared/retcons.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import AmountInput from '#renderer/ui/AmountInput.svelte';
  import ItemPicker from '../equipment/ItemPicker.svelte';
  import type { ShownSession } from '../sessions/session.ts';
  import RetconDialog from './RetconDialog.svelte';

  const { session, kind, onclose }: { session: ShownSession; kind: Addition; onclose: () => void } = $props();

  const { about, currencyById } = campaign();

  let characterId = $state<number>();
  let target = $state.raw<AdvanceTarget>();
  let condition = $state('');
  let item = $state.raw<CatalogItem>();
  let quantity = $state<number | null>(1);
  let price = $state<number | null>(null);

  const character = live('characters/get', () =>
    kind === 'addAdvance' && characterId ? { id: characterId } : null,
  );

  const change = $derived.by((): Amendment | null => {
    if (!characterId) return null;
    if (kind === 'addAdvance') return target ? { kind, characterId, target } : null;
    if (kind === 'addPurchase')
      return item && quantity
        ? { kind, holderId: characterId, itemId: item.id, quantity, price: price ?? undefined }
        : null;
    const [track, level] = condition.split(' ');
    return track && level ? { kind, characterId, track, level } : null;
  });
</script>

<RetconDialog {session} {change} {onclose}>
  <label class="field">
    <span>Who</span>
    <select required bind:value={characterId} onchange={() => (target = undefined)}>
      {#each session.roster as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
  {#if kind === 'addAdvance'}
    <label class="field">
      <span>Bought, at today’s price</span>
      <select required bind:value={target}>
        <option value={undefined}></option>
        {#each character.value?.offers ?? [] as offer, index (index)}
          <option value={offer.target}>{offer.label}, for {offer.cost}</option>
        {/each}
      </select>
    </label>
  {:else if kind === 'addPurchase'}
    <ItemPicker bind:item />
    <div class="row fields">
      <label class="field">
        <span>How many</span><input type="number" min="1" required bind:value={quantity} />
      </label>
      <AmountInput
        label="Price of one"
        placeholder="As listed"
        currency={currencyById(MONEY)}
        bind:value={price}
      />
    </div>
  {:else}
    <label class="field">
      <span>Ended the session</span>
      <select required bind:value={condition}>
        <option value=""></option>
        {#each [...about.tracks, statusTrack] as track (track.id)}
          <optgroup label={track.name}>
            {#each track.levels as { id, name } (id)}<option value="{track.id} {id}">{name}</option>{/each}
          </optgroup>
        {/each}
      </select>
    </label>
  {/if}
</RetconDialog>
