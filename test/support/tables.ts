import { formatRange } from '#shared/tables.ts';
import { importingInto } from './importing.ts';

/** A random table on one line. */
export function shown({ name, dice, rows }): string {
  return `${name} ${dice}: ${rows.map((row) => `${formatRange(row)} ${row.text}`.trim()).join('; ')}`;
}

/** A Markdown table, from rows whose cells are divided by bars. */
export function piped(header: string, ...rows: string[]): string {
  return [header, header.replace(/[^|]+/g, '---'), ...rows].map((row) => `|${row}|\n`).join('');
}

/** The tables that a file gives in a new campaign, what is remarked of them, and what importing it again does. */
export async function readTables(path: string, text: string, options = {}) {
  const { bring, own } = await importingInto('atz');
  const { records } = await bring({ [path]: text }, options);
  const again = await bring({ [path]: text }, { ...options, dryRun: true });
  return {
    tables: own('tables').map(shown),
    nouns: records.map(({ noun }) => noun),
    remarks: records.flatMap(({ remarks }) => remarks),
    again: [...new Set(again.records.map(({ outcome }) => outcome))],
  };
}
