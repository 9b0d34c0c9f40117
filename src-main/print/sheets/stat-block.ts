import { dotted } from '#shared/wording.ts';
import type { Block, Span } from '../layout/blocks.ts';
import { bold, muted } from '../parts/page-parts.ts';
import type { CharacterSheet } from './character-sheet.ts';
import { abbreviated, conditionText, gearOf, isTabled, mainRatings, strengthsOf } from './in-brief.ts';

function runIn(label: string, parts: string[], joint = ', '): Block[] {
  const text = parts.filter(Boolean).join(joint);
  return text ? [{ kind: 'text', text: [bold(`${label} `), text], before: 3 }] : [];
}

/** A row of one of a sheet's tables, as "attack 4D · damage 3D+1". */
export function rowInWords(columns: string[], [, ...cells]: string[]): [string, string][] {
  return cells.flatMap((cell, index): [string, string][] =>
    /[^\s—–-]/.test(cell) ? [[columns[index + 1] ?? '', cell]] : [],
  );
}

/** All that it takes to play someone, in a few lines. */
export function statBlock(sheet: CharacterSheet): Block[] {
  const ratings = mainRatings(sheet);
  const header = abbreviated(ratings.map(({ name }) => name));
  const weapons = sheet.tables.flatMap(({ columns, rows }) =>
    rows.map((row): Block => {
      const parts = rowInWords(columns, row).flatMap(([name, value]): Span[] => [
        muted(`  ${name.toLowerCase().replaceAll(' ', '\u00a0')}\u00a0`),
        value.length < 12 ? value.replaceAll(' ', '\u00a0') : value,
      ]);
      return { kind: 'text', text: [bold(row[0] ?? ''), ...parts], before: 3 };
    }),
  );
  const columns = ratings.map(() => ({ align: 'center', style: { bold: true } }) as const);
  return [
    {
      kind: 'table',
      columns,
      header,
      rows: [ratings.map(({ text }) => text)],
      plain: true,
      padding: 0,
      before: 4,
    },
    { kind: 'rule', weight: 0.5, tone: 'hairline', before: 2 },
    {
      kind: 'text',
      text: dotted(sheet.derived.map(({ name, text }) => text && `${name}\u00a0${text}`)),
      before: 3,
    },
    ...runIn('Good at', strengthsOf(sheet)),
    ...weapons,
    ...runIn('Carries', gearOf({ gear: sheet.gear.filter((item) => !isTabled(item, sheet)) })),
    ...runIn('Now', [conditionText(sheet)]),
  ];
}
