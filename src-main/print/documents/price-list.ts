import { formatAmount, MONEY } from '#shared/currency.ts';
import { dotted } from '#shared/wording.ts';
import { gameForPlayers, handOver, viewFor, type PlayerView } from '#main/campaign/audience/view-for.ts';
import { currencyOf, rulesOf } from '#main/campaign/ruleset.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind, type Subject } from '../document-kind.ts';
import type { Block, Cell } from '../layout/blocks.ts';
import { campaignTitle, documentTitle, pageHead, ruledHeading, small } from '../parts/page-parts.ts';

function categories(file: CampaignFile): (Subject & { items: PlayerView<'catalogItem'>[] })[] {
  const all = [...rulesOf(file).content.items.values()].flatMap(
    (item) => viewFor(file, 'party', 'catalogItem', item) ?? [],
  );
  return [...Map.groupBy(all, ({ category }) => category || 'Other')].map(([name, items]) => ({
    id: name,
    name,
    detail: String(items.length),
    items,
  }));
}

export const priceList = documentKind({
  name: 'Price list',
  summary: 'The catalog, at this campaign’s prices.',
  group: 'Session zero',
  options: { unpriced: { name: 'With items that have no price', default: true } },
  subjects: { none: 'The catalog is empty. Add items under Equipment.', list: categories },
  build({ file, locale, options }, chosen) {
    const money = handOver(file, 'party', 'currency', currencyOf(file, MONEY));
    const lists = chosen.flatMap(({ name, items }): Block[] => {
      const shown = items.filter(({ price }) => options.unpriced === true || price !== null);
      const rows = shown.map(({ name, numbers, remarks, price, requisition }): Cell[] => [
        [name, small(`  ${dotted([numbers, remarks])}`)],
        price === null ? [small(requisition ? 'issued' : 'ask')] : formatAmount(money, price, locale),
      ]);
      return rows.length > 0
        ? [ruledHeading(name), { kind: 'table', columns: [{ grow: true }, { align: 'right' }], rows }]
        : [];
    });
    const subtitle = dotted([
      gameForPlayers(file).name,
      options.unpriced === true && 'nothing is free: where there is no price, ask the GM',
    ]);
    const blocks: Block[] = [
      ...pageHead('Price list', subtitle),
      { kind: 'columns', count: 2, blocks: lists, before: 12 },
    ];
    return {
      title: documentTitle(file, [], 'Price list'),
      sections: [{ footer: campaignTitle(file), blocks }],
    };
  },
});
