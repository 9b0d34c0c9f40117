import { formatAmount, MONEY } from '#shared/currency.ts';
import { PARTY } from '#shared/ledger.ts';
import { dotted } from '#shared/wording.ts';
import { handOver } from '#main/campaign/audience/view-for.ts';
import { partyOf } from '#main/campaign/characters/characters.ts';
import { possessionsOf } from '#main/campaign/equipment/possessions.ts';
import { currencyOf, rulesOf } from '#main/campaign/ruleset.ts';
import { documentKind } from '../document-kind.ts';
import type { Block, Span } from '../layout/blocks.ts';
import { card, cardHead, cardSection, SMALL_CARDS } from '../parts/cards.ts';
import { bold, campaignFooter, documentTitle, muted, tally } from '../parts/page-parts.ts';
import type { CharacterSheet } from '../sheets/character-sheet.ts';
import { rowInWords } from '../sheets/stat-block.ts';

/** A card has room for a larger magazine than a table row has. */
const MOST_ROUNDS = 60;

function roundsBlock(left: number, full: number | null): Block[] {
  if (full === null) return [];
  const text: Span[] = [muted('Rounds fired\n'), ...tally(full - left, full, MOST_ROUNDS)];
  return [{ kind: 'text', text }];
}

/** A card for each weapon that a character holds, with their own pools on it. */
export function weaponCards(sheet: CharacterSheet): Block[][] {
  return sheet.tables.flatMap(({ columns, rows }) =>
    rows.flatMap((row) => {
      const held = sheet.gear.filter(({ name }) => row[0]?.startsWith(name));
      const [item] = held.toSorted((a, b) => b.name.length - a.name.length);
      if (!item) return [];
      const facts = rowInWords(columns, row).map(([name, value]) => [[muted(name)], [bold(value)]]);
      const blocks: Block[] = [
        ...cardHead(row[0] ?? '', sheet.name),
        { kind: 'table', columns: [{}, { grow: true, align: 'right' }], rows: facts, before: 2 },
        { kind: 'text', text: dotted([item.remarks, item.note]) },
        ...roundsBlock(item.rounds ?? 0, item.magazine),
      ];
      return [card(blocks)];
    }),
  );
}

export const itemCards = documentKind({
  name: 'Weapon and item cards',
  summary: 'Nine to a page, with boxes for ammunition. What the party holds is ticked.',
  group: 'Cards and forms',
  options: { prices: { name: 'With prices', default: true } },
  subjects: {
    none: 'The catalog is empty. Add items under Equipment.',
    list(file) {
      const holders = [PARTY, ...partyOf(file).map(({ id }) => id)];
      const held = new Set(holders.flatMap((id) => possessionsOf(file, id)).map(({ itemId }) => itemId));
      return [...rulesOf(file).content.items.values()]
        .filter((item) => held.has(item.id) || !item.withdrawn)
        .map((item) => ({
          id: item.id,
          name: item.name,
          detail: item.category,
          extra: !held.has(item.id),
          item,
        }))
        .toSorted((a, b) => Number(a.extra) - Number(b.extra));
    },
  },
  build({ file, locale, options }, chosen) {
    const cards = chosen.map(({ item }) => {
      const { name, category, numbers, remarks, price, magazine } = handOver(
        file,
        'party',
        'catalogItem',
        item,
      );
      const cost =
        options.prices === true &&
        price !== null &&
        formatAmount(handOver(file, 'party', 'currency', currencyOf(file, MONEY)), price, locale);
      const facts = numbers.split(numbers.includes('. ') ? '. ' : ', ').filter(Boolean);
      const blocks: Block[] = [
        ...cardHead(name, dotted([category, cost])),
        {
          kind: 'table',
          columns: [{ style: { bold: true, size: 11 } }],
          rows: facts.map((fact) => [fact]),
          before: 2,
        },
        { kind: 'text', text: remarks },
        ...roundsBlock(magazine ?? 0, magazine),
      ];
      return card(blocks);
    });
    return {
      title: documentTitle(file, [], 'Item cards'),
      sections: [cardSection(campaignFooter(file), SMALL_CARDS, cards)],
    };
  },
});
