<script lang="ts">
  import { POINTS } from '#shared/currency.ts';
  import { formatChance } from '#shared/dice/chance.ts';
  import { live } from '#renderer/api/live.svelte.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Amount from '#renderer/ui/Amount.svelte';
  import Card from '#renderer/ui/Card.svelte';
  import Empty from '#renderer/ui/Empty.svelte';
  import { tray } from '#renderer/ui/tray.svelte.ts';
  import type { CharacterView } from '../characters/character.ts';
  import ChosenDifficulty from '../odds/ChosenDifficulty.svelte';
  import BuyButton from './BuyButton.svelte';
  import Goals from './Goals.svelte';
  import OurPrices from './OurPrices.svelte';

  const { character }: { character: CharacterView } = $props();

  const characterId = $derived(character.id);
  const bought = live('advances/list', () => ({ characterId }));
  const chances = live('odds/sheet', () => ({ characterId, difficulty: tray.difficulty }));

  const gain = (id: string): number => (chances.value?.[id]?.next ?? 0) - (chances.value?.[id]?.now ?? 0);
  const ratings = $derived(
    character.offers
      .filter(({ target }) => target.kind === 'rating')
      .toSorted(
        (a, b) =>
          Number(b.affordable) - Number(a.affordable) ||
          gain(b.target.id) / b.cost - gain(a.target.id) / a.cost,
      ),
  );
  const features = $derived(character.offers.filter(({ target }) => target.kind !== 'rating'));
</script>

{#if character.offers.length > 0}
  <OurPrices />
  <Goals {character} />
{:else}
  <Empty
    title="Nothing to buy"
    text="Points buy no advances for this character. Rebuild them from the menu to change a rating."
  />
{/if}
<div class="grid">
  {#if ratings.length > 0}
    <Card title="Most for the points">
      {#snippet actions()}<ChosenDifficulty />{/snippet}
      <ul class="lines scrolling">
        {#each ratings as offer (offer.target.id)}
          {const chance = $derived(chances.value?.[offer.target.id])}
          <li>
            <span class="grow">{offer.label}</span>
            {#if chance?.next != null}<span class="muted nowrap">
                {formatChance(chance.now)} → {formatChance(chance.next)} for
              </span>{/if}
            <BuyButton {characterId} {offer} {chance} />
          </li>
        {/each}
      </ul>
    </Card>
  {/if}
  <div class="stack">
    {#if bought.value?.length}
      <Card title="Gained so far">
        <ul class="lines scrolling">
          {#each bought.value as { id, label, paid } (id)}
            <li>
              <span class="grow">{label}</span>
              {#if paid}<Amount currency={POINTS} amount={paid} />{/if}
              <button
                class="small quiet"
                aria-label="{paid ? 'Refund' : 'Take back'} {label}"
                onclick={() => run('advances/refund', { id })}
              >
                {paid ? 'Refund' : 'Take back'}
              </button>
            </li>
          {/each}
        </ul>
      </Card>
    {/if}
    {#if features.length > 0}
      <Card title="Advantages and the like">
        <ul class="lines scrolling">
          {#each features as offer (offer.label)}
            <li>
              <span class="grow">{offer.label} <small class="muted">{offer.feature?.summary}</small></span>
              <BuyButton {characterId} {offer} />
            </li>
          {/each}
        </ul>
      </Card>
    {/if}
  </div>
</div>

<style>
  .scrolling {
    max-height: 380px;
    overflow-y: auto;
  }
  .scrolling > li {
    content-visibility: auto;
    contain-intrinsic-height: auto 24px;
    overflow-clip-margin: 4px;
  }
</style>
