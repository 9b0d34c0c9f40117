import type { Id } from '#shared/fields.ts';
import { counted, dotted } from '#shared/wording.ts';
import { handOver, viewFor, type PlayerView } from '#main/campaign/audience/view-for.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { requestLines } from '#main/campaign/support/listing.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind, type Subject } from '../document-kind.ts';
import type { Block, Cell } from '../layout/blocks.ts';
import { card, cardHead, cardSection, LARGE_CARDS } from '../parts/cards.ts';
import { bold, campaignFooter, documentTitle, muted, tally } from '../parts/page-parts.ts';

type Terms = PlayerView<'support'> | PlayerView<'grantedSupport'>;

export function timingOf({ delay, lasts }: Terms): string {
  return dotted([
    delay > 0 && `arrives after ${counted(delay, 'round')}`,
    lasts > 1 && `lasts ${lasts} rounds`,
  ]);
}

export function supportCard(terms: Terms): Block[] {
  const { name, summary, useName, uses, used, variants, stores, mission } = terms;
  const boxes: Cell[][] = [
    [[bold(`Each ${useName}`)], uses === null ? [muted('no limit')] : tally(used, uses)],
    ...stores.map((store) => [store.name, tally(store.count - store.left, store.count)]),
  ];
  const ways = variants.map((way): Block => ({
    kind: 'text',
    text: [bold(`${way.name}. `), way.summary],
    before: 2,
  }));
  const blocks: Block[] = [
    ...cardHead(name, dotted([mission, timingOf(terms)])),
    { kind: 'table', columns: [{}, { grow: true }], rows: boxes, padding: 3, before: 1 },
    { kind: 'text', text: summary, before: 4 },
    ...ways,
  ];
  return card(blocks);
}

/** The supports that can still be called: on one mission, or on any. */
export function supportsOnCall(file: CampaignFile, missionId?: Id): (Subject & { terms: Terms })[] {
  return requestLines(file, { missionId, state: 'granted' })
    .filter(({ itemId }) => itemId === null)
    .toReversed()
    .map((request) => {
      const terms = handOver(file, 'party', 'grantedSupport', request);
      return { id: request.id, name: request.what, detail: 'granted', terms };
    });
}

export function supportsOnOffer(file: CampaignFile): (Subject & { terms: Terms })[] {
  return [...rulesOf(file).content.supports.values()].flatMap((support) => {
    const terms = viewFor(file, 'party', 'support', support);
    return terms ? [{ id: support.id, name: support.name, extra: true, terms }] : [];
  });
}

export const supportCards = documentKind({
  name: 'Support cards',
  summary: 'Six to a page, with a box for each use. Those on call are ticked.',
  group: 'Cards and forms',
  subjects: {
    none: 'No support is on call or on offer. Add one under Support.',
    list: (file) => [...supportsOnCall(file), ...supportsOnOffer(file)],
  },
  build: ({ file }, chosen) => ({
    title: documentTitle(file, [], 'Support cards'),
    sections: [
      cardSection(
        campaignFooter(file),
        LARGE_CARDS,
        chosen.map(({ terms }) => supportCard(terms)),
      ),
    ],
  }),
});
