import type { Range } from '#shared/tables.ts';

/** Another table that a row leads to, by its name and, where its source gives one, its mark. */
export interface Link {
  name: string;
  /** Foundry's id, or Obsidian's note and block as in `wilds^cargo`. */
  sourceId?: string | undefined;
  /** The heading of the one column that is wanted. */
  column?: string | undefined;
  times?: string | undefined;
}

export interface RowDraft extends Range {
  text: string;
  once?: boolean;
  links?: Link[];
}

/** A random table as its source gives it. */
export interface TableDraft {
  path: string;
  line?: number;
  name: string;
  /** Where several tables share their results, the heading of this one's rolls. */
  variant?: string | undefined;
  /** What links know it by. */
  sourceId?: string | undefined;
  /** The headings that it stands under, outermost first. */
  trail?: string[];
  /** Left out, they are worked out from the rows. */
  dice?: string | undefined;
  /** The dice that it names, if Muster cannot roll them. */
  unrollable?: string | undefined;
  description?: string;
  rows: RowDraft[];
  /** Each column of results by itself, where there are several. */
  columns?: { heading: string; rows: RowDraft[] }[];
  /** What its source says, other than dice and ranges, of whether it is rolled on. */
  rolled?: boolean | undefined;
  kept: string[];
  /** What could have been read another way. */
  doubts: string[];
  /** Properties that Muster has no field for. They are GM-only. */
  unknown?: string[];
  problem?: string | undefined;
}

export function emptyTable(path: string, line: number, dice: string | undefined): TableDraft {
  return { path, line, name: '', dice, rows: [], kept: [], doubts: [] };
}

/** Adds `next` to `table` if it is the rest of it, with the same name and dice and higher rolls. */
export function absorbs(table: TableDraft, next: TableDraft): boolean {
  const goesOn = (next.rows[0]?.low ?? -Infinity) > (table.rows.at(-1)?.low ?? Infinity);
  const alike = (field: 'name' | 'dice'): boolean => !next[field] || next[field] === table[field];
  if (!goesOn || !alike('name') || !alike('dice') || next.variant !== table.variant) return false;
  for (const row of next.rows) table.rows.push(row);
  for (const line of next.kept) table.kept.push(line);
  for (const doubt of next.doubts) table.doubts.push(doubt);
  table.columns?.forEach(({ rows }, at) => next.columns?.[at]?.rows.forEach((row) => rows.push(row)));
  if (!table.problem && next.problem) Object.assign(table, { line: next.line, problem: next.problem });
  return true;
}
