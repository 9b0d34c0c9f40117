<!-- @component The price of an advance, lit when it is affordable. One click buys it. -->
<script lang="ts">
  import type { PricedOffer } from '#main/campaign/advancement/advances.ts';
  import { POINTS } from '#shared/currency.ts';
  import { formatChance } from '#shared/dice/chance.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import { campaign } from '#renderer/app/campaign.ts';
  import { amountText } from '#renderer/ui/format.ts';
  import { subjectFor } from '../characters/character.ts';

  interface Props {
    characterId: number;
    offer: PricedOffer;
    chance?: { now: number; next: number | null };
    /** Affordable but not highlighted, as for the many untrained skills. */
    modest?: boolean;
  }
  const { characterId, offer, chance, modest = false }: Props = $props();

  const { currencyById } = campaign();
  const gain = $derived(
    chance?.next == null ? '' : `: ${formatChance(chance.now)} → ${formatChance(chance.next)}`,
  );
  const price = $derived(amountText(currencyById(POINTS), offer.cost));
  const description = $derived(`${offer.label}${gain} for ${price}`);

  async function buy(): Promise<void> {
    const subject = offer.feature ? await subjectFor(characterId, offer.feature) : offer.target.subject;
    if (subject !== undefined)
      await run('advances/buy', { characterId, target: { ...offer.target, subject } });
  }
</script>

<button
  class={{ affordable: offer.affordable, modest }}
  aria-label="Buy {description}"
  title="{description}. {offer.problem ?? (offer.affordable ? 'Click to buy.' : 'Not affordable yet.')}"
  onclick={buy}
>
  {price}
</button>

<style>
  button {
    min-height: 20px;
    padding: 0 5px;
    border: 0;
    background: none;
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
  }
  .affordable {
    color: var(--accent);
  }
  .affordable:not(.modest) {
    background: var(--accent-wash);
    font-weight: 600;
  }
  button.affordable:hover {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
