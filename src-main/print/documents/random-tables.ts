import { formatChance } from '#shared/dice/chance.ts';
import { signed } from '#shared/dice/code.ts';
import { dotted } from '#shared/wording.ts';
import { allRandomTables } from '#main/campaign/tables/tables.ts';
import { tableView, type RowView } from '#main/campaign/tables/view.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { documentKind } from '../document-kind.ts';
import type { Block, Cell, Span } from '../layout/blocks.ts';
import { bold, documentTitle, gmFooter, muted, pageHead, small } from '../parts/page-parts.ts';

/** On paper, dice to roll need no braces round them. */
function withDice(text: string): string {
  return text.replace(/(?<!\{)\{([^{}]+)\}(?!\})/g, '$1');
}

function resultOf({ text, next, once, used }: RowView): Span[] {
  const further = next.map(({ name, times, most, modifier }) =>
    [
      times === '1' ? '' : `${times} ×`,
      name,
      modifier ? signed(modifier) : '',
      most ? `(at most ${most})` : '',
    ]
      .filter(Boolean)
      .join(' '),
  );
  return [
    ...(once ? [{ kind: 'tick', checked: used } as const, ' '] : []),
    withDice(text),
    { text: further.length > 0 ? `${text ? ' ' : ''}→ ${further.join(', ')}` : '', italic: true },
  ];
}

export function tableBlocks(file: CampaignFile, id: string): Block[] {
  const { name, dice, summary, modifiers, variables, rows, repeatText } = tableView(file, id);
  const asks = dotted([
    ...modifiers.map((modifier) => `${modifier.name}\u00a0${signed(modifier.value)}`),
    ...variables.map((variable) => `${variable.name} = ${variable.label || variable.value}`),
  ]);
  const lines = rows.map((row): Cell[] => [
    [bold(row.range)],
    resultOf(row),
    [small(row.chance > 0 ? formatChance(row.chance) : '')],
  ]);
  const again = rows.some(({ once }) => once)
    ? `A box is for once only. After that: ${withDice(repeatText) || 'roll again.'}`
    : '';
  const blocks: Block[] = [
    {
      kind: 'heading',
      level: 2,
      ruled: true,
      text: [name, { text: `\u2002${dice}`, caps: false, tone: 'muted' }],
      bookmark: name,
    },
    { kind: 'text', text: [muted(summary)], keepWithNext: true },
    { kind: 'text', text: asks, keepWithNext: true, before: 2 },
    { kind: 'table', columns: [{}, { grow: true }, { align: 'right' }], rows: lines, before: 2 },
    { kind: 'text', text: [small(again)], before: 2 },
  ];
  return [{ kind: 'box', together: true, blocks, before: 14 }];
}

export const randomTables = documentKind({
  name: 'Random tables',
  summary: 'Each row with its chance, and the tables that it leads to.',
  group: 'For the GM',
  subjects: {
    none: 'There are no tables yet. Add one under Tables.',
    list: (file) => allRandomTables(file).map(({ id, name, group }) => ({ id, name, detail: group })),
  },
  build({ file }, chosen) {
    const blocks = chosen.flatMap(({ id }) => tableBlocks(file, id));
    const body: Block[] = chosen.length > 1 ? [{ kind: 'columns', count: 2, blocks, before: 12 }] : blocks;
    return {
      title: documentTitle(file, chosen, 'Random tables'),
      sections: [
        {
          footer: gmFooter(file),
          blocks: [...pageHead('Random tables', 'Chances are for the roll as it is usually made'), ...body],
        },
      ],
    };
  },
});
