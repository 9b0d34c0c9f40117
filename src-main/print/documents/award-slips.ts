import { formatAmount } from '#shared/currency.ts';
import { sessionName } from '#shared/sessions.ts';
import { dotted } from '#shared/wording.ts';
import { eachOf } from '#shared/work.ts';
import { handOver, type PlayerView } from '#main/campaign/audience/view-for.ts';
import { playerCharacters } from '#main/campaign/characters/characters.ts';
import { sessions } from '#main/campaign/sessions/sessions.ts';
import { documentKind } from '../document-kind.ts';
import type { Block, Cell } from '../layout/blocks.ts';
import { card, cardHead, cardSection } from '../parts/cards.ts';
import { bold, campaignTitle, documentTitle, longDate, muted } from '../parts/page-parts.ts';

const AWARDED = `EXISTS (SELECT 1 FROM ledger CROSS JOIN characters ON characters.id = holderId
  WHERE sessionId = sessions.id AND ledger.kind = 'award' AND characters.kind = 'pc' AND NOT characters.deleted)`;

function slip({ name, session, date, earned }: PlayerView<'awardSlip'>, locale: string | undefined): Block[] {
  const lines = earned.flatMap(({ currency, rows }) =>
    rows.map(({ reason, amount }): Cell[] => [
      reason,
      [bold(`${amount > 0 ? '+' : ''}${formatAmount(currency, amount, locale)}`)],
    ]),
  );
  const balances = dotted(earned.map(({ currency, balance }) => formatAmount(currency, balance, locale)));
  const blocks: Block[] = [
    ...cardHead(name, dotted([session, longDate(date, locale)])),
    { kind: 'table', columns: [{ grow: true }, { align: 'right' }], rows: lines, before: 2 },
    { kind: 'text', text: [muted('After this session you had  '), bold(balances)], align: 'right' },
  ];
  return card(blocks);
}

export const awardSlips = documentKind({
  name: 'Award slips',
  summary: 'A slip for each character: what they earned in a session, and why.',
  group: 'Cards and forms',
  subjects: {
    none: 'Nobody has been awarded anything yet. Give awards on a session’s screen.',
    list: (file) =>
      sessions
        .where(file, `${AWARDED} ORDER BY number DESC`)
        .map((session, index) => ({ id: session.id, name: sessionName(session), extra: index > 0, session })),
  },
  *build({ file, locale }, chosen) {
    const cast = playerCharacters(file);
    const slips = yield* eachOf('Making the slips', chosen, ({ session }) =>
      cast
        .map((character) => handOver(file, character.id, 'awardSlip', { character, session }))
        .filter(({ earned }) => earned.length > 0)
        .map((view) => slip(view, locale)),
    );
    return {
      title: documentTitle(file, [], 'Award slips'),
      sections: [cardSection(campaignTitle(file), { across: 2, down: 4 }, slips.flat())],
    };
  },
});
