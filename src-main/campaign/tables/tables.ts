import { z } from 'zod';
import { onOffer } from '#shared/content/entry.ts';
import {
  randomTableSchema,
  tableRowSchema,
  type RandomTable,
  type TableRow,
} from '#shared/content/tables.ts';
import { checkUnambiguous } from '#shared/dice/formula.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatRange } from '#shared/tables.ts';
import { formulaOdds } from '#main/rules/dice/table-dice.ts';
import { liveTable, situationOf } from '#main/rules/tables/situation.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { newEntryId, saveEntry } from '../homebrew/homebrew.ts';
import { rulesOf } from '../ruleset.ts';

export const AS_WRITTEN = { modifiers: {}, variables: {} };

const rowDraftSchema = tableRowSchema.omit({ id: true });

/** A table before it has ids. */
export const tableDraftSchema = z.strictObject({
  ...randomTableSchema.pick({
    name: true,
    summary: true,
    group: true,
    modifiers: true,
    variables: true,
    repeatText: true,
  }).shape,
  dice: randomTableSchema.shape.dice.default('1d6'),
  rows: z.array(rowDraftSchema).default([]),
});

export function allRandomTables(file: CampaignFile): RandomTable[] {
  return onOffer(rulesOf(file).content.tables);
}

export function tableOf(file: CampaignFile, id: string): RandomTable {
  const table = liveTable(rulesOf(file).content.tables, id);
  if (!table) throw new Refusal('That table is not in this campaign. It may have been deleted or undone.');
  return table;
}

function byRange(a: TableRow, b: TableRow): number {
  return (a.low ?? -Infinity) - (b.low ?? -Infinity) || (a.high ?? Infinity) - (b.high ?? Infinity) || 0;
}

/** Refuses a table whose dice cannot be read, or with a range that runs backwards. */
export function checkTable(table: RandomTable): void {
  const { formula, variables } = situationOf(table, AS_WRITTEN, new Set());
  formulaOdds(formula, variables);
  const backwards = table.rows.find(({ low, high }) => (low ?? -Infinity) > (high ?? Infinity));
  if (backwards) throw new Refusal(`The range ${formatRange(backwards)} runs backwards.`);
}

/** Keeps a table, with its rows in order. */
export function saveTable(file: CampaignFile, changed: RandomTable): RandomTable {
  const table = randomTableSchema.parse({ ...changed, rows: changed.rows.toSorted(byRange) });
  checkTable(table);
  saveEntry(file, 'tables', table);
  return table;
}

export function createTable(file: CampaignFile, draft: z.input<typeof tableDraftSchema>): RandomTable {
  const id = newEntryId(file);
  const { rows, ...fields } = tableDraftSchema.parse(draft);
  checkUnambiguous(fields.dice);
  return saveTable(
    file,
    randomTableSchema.parse({ ...fields, id, rows: rows.map((row, index) => ({ ...row, id: index + 1 })) }),
  );
}
