import { formatAmount } from '#shared/currency.ts';
import { formatChance, formatGoal } from '#shared/dice/chance.ts';
import { PARTY } from '#shared/ledger.ts';
import { dotted } from '#shared/wording.ts';
import { partyOf } from '#main/campaign/characters/characters.ts';
import { balancesOf } from '#main/campaign/ledger/ledger.ts';
import { partyTable, type PartyTable } from '#main/campaign/odds/party.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { documentKind, type PrintJob } from '../document-kind.ts';
import type { Block, Cell, Section, Span } from '../layout/blocks.ts';
import {
  bold,
  documentTitle,
  gmFooter,
  muted,
  pageHead,
  ROOM_FOR_NOTES,
  small,
  unbroken,
} from '../parts/page-parts.ts';
import type { CharacterSheet } from '../sheets/character-sheet.ts';
import { conditionText, mainRatings } from '../sheets/in-brief.ts';
import { ownSheet } from './sheets.ts';

/** So many rows of ratings leave room on the page for the rest. */
const MOST_ROWS = 34;

/**
 * Every attribute, and the skills that someone is trained in. If those are too many, the ones that the party
 * is least likely to pass give way.
 */
function ratingRows({ rows }: PartyTable, sheets: CharacterSheet[]): { rows: Cell[][]; leftOut: number } {
  const lines = sheets.flatMap(({ groups }) => groups.flatMap((group) => group.lines));
  const adjusted = sheets.map(
    ({ groups }) =>
      new Map(
        groups
          .flatMap(({ head, lines }) => [head ?? [], lines].flat())
          .map(({ id, rolls }) => [id, rolls && ` (${rolls})`]),
      ),
  );
  const main = new Set(sheets.flatMap(mainRatings).map(({ name }) => name));
  const trained = new Set(lines.filter((line) => line.trained).map(({ id }) => id));
  const skills = rows.filter(({ id, name }) => trained.has(id) && !main.has(name));
  const kept = new Set(
    skills.toSorted((a, b) => b.anyone - a.anyone).slice(0, Math.max(0, MOST_ROWS - main.size)),
  );
  const shown = rows.filter((row) => main.has(row.name) || kept.has(row));
  return {
    leftOut: skills.length - kept.size,
    rows: shown.map(({ id, name, cells }) => [
      main.has(name) ? [bold(name)] : `\u2002${name}`,
      ...cells.map((cell, who): Span[] =>
        cell
          ? [
              cell.best ? bold(cell.text) : cell.text,
              adjusted[who]?.get(id) ?? '',
              small(`  ${formatChance(cell.chance)}`),
            ]
          : [muted('–')],
      ),
    ]),
  };
}

export function partySummarySection({ file, locale }: PrintJob): Section {
  const { dice, currencies } = rulesOf(file);
  const sheets = partyOf(file).map((character) => ownSheet(file, character));
  const row = (name: string, cell: (sheet: CharacterSheet) => string): Cell[][] => {
    const cells = sheets.map(cell);
    return cells.some(Boolean) ? [[[bold(name)], ...cells]] : [];
  };
  const odds = partyTable(file);
  const ratings = ratingRows(odds, sheets);
  const rolled = new Set(odds.rows.map(({ name }) => name));
  const figuresOf = (sheet: CharacterSheet): { name: string; text: string }[] => [
    ...mainRatings(sheet),
    ...sheet.derived,
  ];
  const figures = new Set(sheets.flatMap(figuresOf).map(({ name }) => name)).difference(rolled);
  const rows: Cell[][] = [
    [
      '',
      ...sheets.map(({ name, template, player }): Span[] => [
        { text: name, family: 'display', size: 13 },
        small(`\n${dotted([template, player])}`),
      ]),
    ],
    ...ratings.rows,
    ...[...figures].flatMap((name) =>
      row(name, (sheet) => figuresOf(sheet).find((each) => each.name === name)?.text ?? ''),
    ),
    ...row('Condition', (sheet) => conditionText(sheet) || 'Well'),
    ...row('Traits', ({ features }) => features.map(({ name }) => name).join(', ')),
    ...row('Weapons', ({ tables }) => tables.flatMap((table) => table.rows.map(([name]) => name)).join(', ')),
    ...row('Has', ({ balances }) =>
      dotted(balances.map(({ currency, amount }) => unbroken(formatAmount(currency, amount, locale)))),
    ),
  ];
  const purse = balancesOf(file, PARTY);
  const shared = currencies.flatMap((currency) => {
    const amount = purse[currency.id];
    return amount ? [`party ${currency.name.toLowerCase()} ${formatAmount(currency, amount, locale)}`] : [];
  });
  const [{ scores, usualDifficulty }] = dice.mechanics;
  const about = dotted([
    `Each rating with its chance ${formatGoal(scores, usualDifficulty)}, and the best in bold`,
    ...shared,
  ]);
  const blocks: Block[] = [
    ...pageHead('The party', about),
    { kind: 'table', columns: [{}, ...sheets.map(() => ({ grow: true, width: 60 }))], rows },
    {
      kind: 'text',
      text: [
        small(
          ratings.leftOut > 0 ? `The party’s weakest skills (${ratings.leftOut}) are on their sheets.` : '',
        ),
      ],
    },
  ];
  return {
    footer: gmFooter(file),
    bookmark: 'The party',
    blocks: sheets.length > 0 ? [{ kind: 'onePage', blocks }, ROOM_FOR_NOTES] : [],
  };
}

export const partySummary = documentKind({
  name: 'Party summary',
  summary: 'The whole party on one page, with everyone’s chances.',
  group: 'For the GM',
  build: (job) => ({
    title: documentTitle(job.file, [], 'Party summary'),
    sections: [partySummarySection(job)],
  }),
});
