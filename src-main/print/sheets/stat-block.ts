import { dotted } from '#shared/wording.ts';
import type { Block, Span } from '../layout/blocks.ts';
import { bold, muted, unbroken } from '../parts/page-parts.ts';
import { abbreviated, gearOf, isTabled, mainRatings, skillsOf, type Brief } from './in-brief.ts';

export function runIn(label: string, parts: string[]): Block[] {
  const text = parts.filter(Boolean).join(', ');
  return text ? [{ kind: 'text', text: [bold(`${label} `), text], before: 3 }] : [];
}

/** The cells of a row that have anything in them, each with its column's name. The first only names the row. */
export function rowInWords(columns: string[], [, ...cells]: string[]): [string, string][] {
  return cells.flatMap((cell, index): [string, string][] =>
    /[^\s—–-]/.test(cell) ? [[columns[index + 1] ?? '', cell]] : [],
  );
}

/** A table of weapons as a line for each. */
function weaponLines({ columns, rows }: Brief['tables'][number]): Block[] {
  const whole = (text: string): string => (text.length < 16 ? unbroken(text) : text);
  return rows.map((row) => {
    const parts = rowInWords(columns, row).flatMap(([name, value]): Span[] => [
      // The number in a column such as "Short 10" would run into its value.
      muted(`\u2002${whole(name.toLowerCase().replace(/\d+$/, '($&)'))}\u00a0`),
      whole(value),
    ]);
    return { kind: 'text', text: [bold(row[0] ?? ''), ...parts], before: 3 };
  });
}

function figuresLine(figures: Brief['derived']): Block {
  return {
    kind: 'text',
    text: dotted(figures.map(({ name, text }) => text && `${name}\u00a0${text}`)),
    before: 3,
  };
}

/** All that it takes to play someone, in a few lines. */
export function statBlock(sheet: Brief): Block[] {
  const ratings = mainRatings(sheet);
  const header = abbreviated(ratings.map(({ name }) => name));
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
    figuresLine(sheet.derived),
    ...runIn('Skills', skillsOf(sheet)),
    ...runIn(
      'Traits',
      sheet.features.map(({ name }) => name),
    ),
    ...sheet.tables.flatMap(weaponLines),
    ...runIn('Carries', gearOf({ gear: sheet.gear.filter((item) => !isTabled(item, sheet)) })),
  ];
}
