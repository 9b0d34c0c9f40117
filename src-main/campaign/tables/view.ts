import type { RandomTable, TableRow } from '#shared/content/tables.ts';
import { formatRange, type Circumstances } from '#shared/tables.ts';
import { chainOf, findingsOf, leadsTo, rowChances, type Finding } from '#main/rules/tables/review.ts';
import { isUsed, situationOf } from '#main/rules/tables/situation.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { rulesOf } from '../ruleset.ts';
import { usedRowsOf } from './rolling.ts';
import { allRandomTables, AS_WRITTEN, tableOf } from './tables.ts';

export interface RowView extends TableRow {
  range: string;
  chance: number;
  used: boolean;
}

export interface TableView extends RandomTable {
  /** Each follow-up has its table's present name. */
  rows: RowView[];
  findings: Finding[];
  /** The tables that lead here. */
  reachedFrom: { id: string; name: string }[];
}

function firstOfEachName<Named extends { name: string }>(all: Named[]): Named[] {
  return all.filter((each, index) => all.findIndex(({ name }) => name === each.name) === index);
}

/** A table's dice, with the modifiers and variables of its whole chain, once each: what a roll can be told. */
export function tableAsks(
  file: CampaignFile,
  id: string,
): Pick<RandomTable, 'dice' | 'modifiers' | 'variables'> {
  const table = tableOf(file, id);
  const chain = [...chainOf(rulesOf(file).content.tables, table).keys()];
  return {
    dice: table.dice,
    modifiers: firstOfEachName(chain.flatMap(({ modifiers }) => modifiers)),
    variables: firstOfEachName(chain.flatMap(({ variables }) => variables)),
  };
}

/** A table with each row's exact chance, as screens and printed pages show it. */
export function tableView(
  file: CampaignFile,
  id: string,
  circumstances: Circumstances = AS_WRITTEN,
): TableView {
  const { tables } = rulesOf(file).content;
  const table = tableOf(file, id);
  const situation = situationOf(table, circumstances, usedRowsOf(file).get(id) ?? new Set());
  const chances = rowChances(situation);
  return {
    ...table,
    rows: table.rows.map((row) => ({
      ...row,
      next: row.next.map((next) => ({ ...next, name: tables.get(next.tableId)?.name ?? next.name })),
      range: formatRange(row),
      chance: chances.get(row.id) ?? 0,
      used: isUsed(situation, row),
    })),
    findings: findingsOf(tables, situation),
    reachedFrom: allRandomTables(file)
      .filter((other) => other !== table && leadsTo(other, id))
      .map(({ id, name }) => ({ id, name })),
  };
}
