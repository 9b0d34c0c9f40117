<!-- @component An attribute and its skills: each rating, its chance, and the price of its next step. -->
<script lang="ts">
  import { Plus, X } from 'lucide';
  import type { ResultOf } from '#main/api/table.ts';
  import { formatChance } from '#shared/dice/chance.ts';
  import type { RatingGroup, RatingLine } from '#shared/sheet.ts';
  import { run } from '#renderer/api/run.svelte.ts';
  import Card from '#renderer/ui/Card.svelte';
  import Icon from '#renderer/ui/Icon.svelte';
  import Rollable from '#renderer/ui/Rollable.svelte';
  import BuyButton from '../../advancement/BuyButton.svelte';
  import { writeIn, type CharacterView } from '../character.ts';

  interface Props {
    character: CharacterView;
    group: RatingGroup;
    chances: ResultOf<'odds/sheet'>;
  }
  const { character, group, chances }: Props = $props();
</script>

{#snippet writeInButton(line: RatingLine)}
  {const called = $derived(character.writeInsUnder[line.id])}
  {#if called}
    <button
      class="quiet shy"
      title="Write in a {called}"
      aria-label="Write in a {called} under {line.name}"
      onclick={() => writeIn(character.id, called, line)}
    >
      <Icon of={Plus} size={12} />
    </button>
  {/if}
{/snippet}

{#snippet figures(line: RatingLine)}
  {const offer = $derived(
    character.offers.find(({ target }) => target.kind === 'rating' && target.id === line.id),
  )}
  {const chance = $derived(chances[line.id])}
  <span class="rating"><Rollable pool={line.pool} characterId={character.id}>{line.text}</Rollable></span>
  <span class="chance muted">
    {chance && formatChance(chance.now)}
    {#if offer && chance?.next != null}
      <b class="gain" aria-hidden="true">{formatChance(chance.now)} → {formatChance(chance.next)}</b>
    {/if}
  </span>
  <span class="price">
    {#if offer}<BuyButton characterId={character.id} {offer} {chance} modest={!line.trained} />{/if}
  </span>
{/snippet}

<Card title={group.name}>
  {#snippet actions()}
    {#if group.head}<div class="line head trained">
        {@render writeInButton(group.head)}{@render figures(group.head)}
      </div>{/if}
  {/snippet}
  <div>
    {#each group.lines as line (line.id)}
      <div class={['line', line.trained ? 'trained' : 'muted', { under: line.specialisation }]}>
        <span class="grow ellipsis" title={line.name}>{line.name}</span>
        {#if line.writeIn}
          <button
            class="quiet shy"
            title="Remove this write-in"
            aria-label="Remove {line.name}"
            onclick={() => run('characters/removeWriteIn', { id: character.id, ratingId: line.id })}
          >
            <Icon of={X} size={12} />
          </button>
        {/if}
        {@render writeInButton(line)}
        {@render figures(line)}
      </div>
    {/each}
  </div>
</Card>

<style>
  .line {
    display: flex;
    align-items: center;
    min-height: 25px;
  }
  .under {
    padding-left: 12px;
  }
  .rating,
  .chance,
  .price {
    flex: none;
    text-align: right;
  }
  .rating {
    padding-left: 4px;
  }
  .trained .rating {
    font-weight: 600;
  }
  .head .rating {
    font: 600 17px var(--display);
  }
  .chance {
    width: 40px;
    position: relative;
    font-size: 13px;
  }
  .gain {
    position: absolute;
    inset: -2px 0 -2px auto;
    display: none;
    min-width: 86px;
    padding: 2px 4px;
    border-radius: 4px;
    background: var(--accent-wash);
    color: var(--accent);
    white-space: nowrap;
    pointer-events: none;
  }
  .chance:has(+ .price :global(button:is(:hover, :focus-visible))) .gain {
    display: block;
  }
  .price {
    width: 48px;
  }
  .shy {
    min-height: 22px;
    padding: 0 4px;
  }
  .line:not(:hover, :focus-within) .shy {
    width: 0;
    padding: 0;
    opacity: 0;
  }
</style>
