import { Refusal } from '#shared/refusal.ts';

const QUOTED = '"(?:[^"]|""){0,20000}"';
/** `"Longshot" rifle` starts with a quote and is not in quotes. */
const QUOTED_WORDS = /^"[^"\n]*[^"\s]"(?!")[^"]*(?:"[^"]*"[^"]*)*$/;

/** Puts in quotes each cell that only begins with a quoted word, as a spreadsheet would have. */
export function requoted(text: string, delimiter: string): string {
  const mark = `\\u{${delimiter.codePointAt(0)?.toString(16)}}`;
  const opening = new RegExp(`(?<=^|${mark})(?:(${QUOTED})(?=$|${mark})|"[^${mark}\\n]*)`, 'gmu');
  return text.replace(opening, (cell, whole?: string) =>
    !whole && QUOTED_WORDS.test(cell) ? `"${cell.replaceAll('"', '""')}"` : cell,
  );
}

/** Whether a quote that was never closed has run on to one in a later row, such as an inch mark. */
export function swallowsRows(cells: string[], delimiter: string): boolean {
  const lines = cells
    .join(delimiter)
    .split('\n')
    .map((line) => line.split(delimiter));
  const isRow = (line: string[]): boolean =>
    line.length === cells.length && line.some((cell) => /^\W?\d[\d.,]*$/.test(cell));
  return lines.length > 1 && cells.length > 1 && lines.every(isRow);
}

export function unclosedQuote(path: string, line: number | undefined): Refusal {
  return new Refusal(
    `${path}, line ${line}: a cell opens with a quote and does not end with one. Put the whole cell in quotes, and double any inside it.`,
  );
}
