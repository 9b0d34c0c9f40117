import { formatAmount, MONEY, POINTS } from '#shared/currency.ts';
import { eachOf, pausing } from '#shared/work.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { documentKind, type PrintJob } from '../document-kind.ts';
import type { Block, Cell, Section } from '../layout/blocks.ts';
import { bold, documentTitle, inColumns, ruledHeading, small } from '../parts/page-parts.ts';
import { fieldName, SHOPPING_ROWS, STAMP_FIELD, stampFor } from '../returned/stamp.ts';
import {
  advanceBlocks,
  gearText,
  sheetSection,
  upperSheet,
  type CharacterSheet,
} from '../sheets/character-sheet.ts';
import { characterSubjects } from '../parts/character-subjects.ts';
import { ownSheet } from './sheets.ts';

const NUMBER = { width: 56 };

function fillableSheet(job: PrintJob, sheet: CharacterSheet): Section {
  const field = (...parts: (string | number)[]): string => fieldName(sheet.id, ...parts);
  const input = (name: string, label: string, value = ''): Cell => ({
    blocks: [{ kind: 'field', name, label, value }],
  });

  const gear = sheet.gear.map((item) => [
    gearText(item, sheet),
    item.rounds === null
      ? ''
      : input(field('rounds', item.id), `${item.name}: rounds left`, String(item.rounds)),
    input(field('used', item.id), `${item.name}: used or lost`),
  ]);
  const counted = sheet.gear.some(({ rounds }) => rounds !== null);
  const equipment: Block[] = [
    ruledHeading('Equipment'),
    {
      kind: 'table',
      columns: [{ grow: true }, NUMBER, NUMBER],
      header: ['Item', counted ? 'Rounds left' : '', 'Used or lost'],
      rows: gear,
    },
  ];
  // Points come only from the GM, and go only on advances.
  const purse = sheet.balances.filter(({ currency }) => currency.id !== POINTS);
  const balances: Block[] = [
    ruledHeading('Gained and spent'),
    {
      kind: 'table',
      columns: [{}, NUMBER, NUMBER, { grow: true }],
      header: ['', 'Gained', 'Spent', 'Why'],
      rows: purse.map(({ currency: { id, name }, currency, amount }) => [
        [bold(name), small(` ${formatAmount(currency, amount, job.locale)}`)],
        ...['gained', 'spent', 'why'].map((part) => input(field(part, id), `${name}: ${part}`)),
      ]),
    },
  ];
  const shopping: Block[] = [
    ruledHeading('To buy'),
    {
      kind: 'table',
      columns: [{ grow: true }, NUMBER],
      header: ['From the price list. Muster takes the money, so leave it out of Spent.', 'How many'],
      rows: SHOPPING_ROWS.map((row) => [
        input(field('buy', row), 'Item to buy'),
        input(field('count', row), 'How many'),
      ]),
    },
  ];
  const shops =
    purse.some(({ currency }) => currency.id === MONEY) && rulesOf(job.file).content.items.size > 0;
  return sheetSection(job, sheet.name, [
    {
      kind: 'hiddenField',
      name: field(STAMP_FIELD),
      value: JSON.stringify(stampFor(job.file, sheet, job.locale)),
    },
    { kind: 'onePage', before: 0, blocks: upperSheet(job, sheet, field) },
    ...inColumns(advanceBlocks(sheet, field), 3),
    ...(gear.length > 0 ? equipment : []),
    ...(purse.length > 0 ? balances : []),
    ...(shops ? shopping : []),
    ruledHeading('A note for the GM'),
    { kind: 'field', name: field('note'), label: 'A note for the GM', lines: 4 },
    {
      kind: 'text',
      text: [
        small(
          'Fill this in with any PDF reader, save it (printing to PDF loses the answers), and send it back.',
        ),
      ],
    },
  ]);
}

export const fillable = documentKind({
  name: 'Fillable sheets',
  summary: 'Players fill them in and send them back.',
  group: 'For players',
  subjects: characterSubjects,
  state: (file, { character }) => ownSheet(file, character),
  *build(job, chosen) {
    const views = yield* eachOf('Working out the sheets', chosen, ({ character }) =>
      ownSheet(job.file, character),
    );
    return {
      title: `${documentTitle(job.file, views, 'Character sheets')} (fillable)`,
      sections: yield* pausing(views, (view) => fillableSheet(job, view)),
    };
  },
});
