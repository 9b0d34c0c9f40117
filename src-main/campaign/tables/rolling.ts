import { z } from 'zod';
import { id, key } from '#shared/fields.ts';
import { describeDraw, drawSchema, type Circumstances } from '#shared/tables.ts';
import { drawFrom, type UsedRows } from '#main/rules/tables/draw.ts';
import { checkRolled } from '#main/rules/tables/situation.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { withDice } from '../dice/generator.ts';
import { rulesOf } from '../ruleset.ts';
import { logEvent } from '../sessions/sessions.ts';
import { AS_WRITTEN, tableOf } from './tables.ts';

const tableRollSchema = z.object({ id, at: z.iso.datetime(), tableId: key, draw: drawSchema });
export type TableRoll = z.infer<typeof tableRollSchema>;

export const tableRolls = table('table_rolls', 'table roll', tableRollSchema);
const usedRows = table(
  'used_rows',
  'list of used rows',
  z.object({ id, tableId: key, rowIds: z.array(z.int()) }),
);

export function usedRowsOf(file: CampaignFile): UsedRows {
  return new Map(usedRows.all(file).map(({ tableId, rowIds }) => [tableId, new Set(rowIds)]));
}

export function setUsedRows(file: CampaignFile, tableId: string, rowIds: number[]): void {
  const [stored] = usedRows.where(file, 'tableId = ?', tableId);
  if (!stored) usedRows.insert(file, { tableId, rowIds });
  else if (stored.rowIds.join() !== rowIds.join()) usedRows.update(file, stored.id, { rowIds });
}

/** Rolls a table to the end of its chain, saves the result, and writes it in the open session's log. */
export function rollTable(
  file: CampaignFile,
  tableId: string,
  circumstances: Circumstances = AS_WRITTEN,
  rolled?: number,
): TableRoll {
  const first = tableOf(file, tableId);
  if (rolled !== undefined) checkRolled(first, circumstances, rolled);
  const used = usedRowsOf(file);
  const { tables } = rulesOf(file).content;
  const draw = withDice(file, (random) => drawFrom(first, { tables, circumstances, used, random }, rolled));
  for (const [id, rowIds] of used) setUsedRows(file, id, [...rowIds]);
  const roll = tableRolls.insert(file, { at: new Date().toISOString(), tableId, draw });
  logEvent(
    file,
    `${first.name}${draw.total === null ? '' : ` (${draw.total})`}: ${describeDraw(draw)}`,
    roll.id,
  );
  return roll;
}
