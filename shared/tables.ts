import { z } from 'zod';
import { key, line } from './fields.ts';
import { Refusal } from './refusal.ts';

export interface Range {
  low: number | null;
  high: number | null;
}

/** What the GM has ticked and typed for one roll. Anything left out is as the table has it. */
export const circumstancesSchema = z.object({
  modifiers: z.record(line, z.boolean()).default({}),
  variables: z.record(line, z.int().min(-1e6).max(1e6)).default({}),
});
export type Circumstances = z.infer<typeof circumstancesSchema>;

/** One roll on one table, with everything that it led to. */
export const drawSchema = z.object({
  tableId: key,
  name: z.string(),
  /** With modifiers. Null when the table could not be rolled. */
  total: z.int().nullable(),
  modifier: z.int(),
  /** A row for each that matched. With none, `note` says why. */
  get results(): z.ZodArray<
    z.ZodObject<{ rowId: z.ZodInt; text: z.ZodString; draws: z.ZodArray<typeof drawSchema> }>
  > {
    return z.array(z.object({ rowId: z.int(), text: z.string(), draws: z.array(drawSchema) }));
  },
  note: z.string(),
});
export type Draw = z.infer<typeof drawSchema>;

const NUMBER = String.raw`([+-]?\d{1,9})`;
const BETWEEN = new RegExp(String.raw`^${NUMBER}(?:\s*(?:-|to|\.\.)\s*${NUMBER})?$`, 'i');
const UPWARD = new RegExp(
  String.raw`^(?:${NUMBER}\s*(?:\+|or (?:more|higher|above))|(?:≥|>=)\s*${NUMBER})$`,
  'i',
);
const DOWNWARD = new RegExp(
  String.raw`^(?:${NUMBER}\s*(?:-|or (?:less|lower|below))|(?:≤|<=)\s*${NUMBER})$`,
  'i',
);

/** Percentile dice write 100 as 00. */
function numberOf(text: string): number {
  return /^00+$/.test(text) ? 10 ** text.length : Number(text);
}

/** Reads `4`, `1-2`, `3 to 4`, `01–50`, `96-00`, `11+` or `3 or less`. Null when the text is none of them. */
export function matchRange(typed: string): Range | null {
  const text = typed.trim().replace(/[−–—]/g, '-');
  if (/^any$/i.test(text)) return { low: null, high: null };
  const [, from, to = from] = BETWEEN.exec(text) ?? [];
  // At the start of a range, as in 00-09, the zeros are a zero.
  if (from && to) return { low: from === to ? numberOf(from) : Number(from), high: numberOf(to) };
  const [, low, signedLow] = UPWARD.exec(text) ?? [];
  if (low ?? signedLow) return { low: Number(low ?? signedLow), high: null };
  const [, high, signedHigh] = DOWNWARD.exec(text) ?? [];
  return (high ?? signedHigh) ? { low: null, high: Number(high ?? signedHigh) } : null;
}

export function parseRange(text: string): Range {
  const range = matchRange(text);
  if (!range) throw new Refusal(`"${text}" is not a range such as 4, 1-2, 11+ or 3 or less.`);
  return range;
}

export function formatRange({ low, high }: Range): string {
  const shown = (value: number): string => String(value).replace('-', '−');
  if (low === null) return high === null ? 'any' : `≤${shown(high)}`;
  if (high === null) return `${shown(low)}+`;
  if (low === high) return shown(low);
  return `${shown(low)}${low < 0 ? ' to ' : '–'}${shown(high)}`;
}

/** A draw on one line: `2 civilians (REP 3 → unarmed; REP 4 → pistol)`. */
export function describeDraw({ results, note }: Draw): string {
  const described = results.map(({ text, draws }) => {
    const below = draws.map(describeDraw).join('; ');
    if (!text || !below) return text || below;
    return draws.length === 1 ? `${text} → ${below}` : `${text} (${below})`;
  });
  return described.join('; ') || note;
}
