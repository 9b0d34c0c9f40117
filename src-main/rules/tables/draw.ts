import type { FollowUp, RandomTable, TableRow } from '#shared/content/tables.ts';
import { parseFormula } from '#shared/dice/formula.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Circumstances, Draw } from '#shared/tables.ts';
import { seededDie } from '../dice/die.ts';
import { throwFormula, type Variables } from '../dice/table-dice.ts';
import { maxOf, type Distribution } from '../odds/distribution.ts';
import type { Random } from '../random.ts';
import { fillIn } from './row-text.ts';
import {
  isUsed,
  liveTable,
  rollsAgain,
  situationOf,
  totalsOf,
  type Situation,
  type Tables,
} from './situation.ts';

const DEPTH_LIMIT = 20;
const RESULT_LIMIT = 2000;

/** The once-only rows that have come up, by table. A draw adds to it. */
export type UsedRows = Map<string, Set<number>>;

export interface DrawRequest {
  tables: Tables;
  circumstances: Circumstances;
  used: UsedRows;
  random: Random;
}

interface Drawing extends DrawRequest {
  /** The table that was asked for. */
  first: RandomTable;
  results: number;
}

/** Picking by the odds that are left gives what rolling again would, and cannot go on for ever. */
function pickTotal(odds: Distribution, random: Random): number {
  let left = random();
  const at = odds.chances.findIndex((chance) => (left -= chance) < 0);
  return at < 0 ? maxOf(odds) : odds.min + at;
}

function throwTotal(situation: Situation, random: Random): number | null {
  if (!rollsAgain(situation))
    return throwFormula(situation.formula, seededDie(random), situation.variables) + situation.modifier;
  const odds = totalsOf(situation);
  return odds && pickTotal(odds, random);
}

function count(drawing: Drawing): void {
  if (++drawing.results > RESULT_LIMIT) {
    throw new Refusal(`${drawing.first.name} led to more than 2,000 results, which is the limit.`);
  }
}

function follow(drawing: Drawing, next: FollowUp, variables: Variables, depth: number): Draw[] {
  const table = liveTable(drawing.tables, next.tableId);
  if (!table) {
    const name = drawing.tables.get(next.tableId)?.name ?? (next.name || next.tableId);
    return [
      {
        tableId: next.tableId,
        name,
        total: null,
        modifier: 0,
        results: [],
        note: `The table ${name} is missing.`,
      },
    ];
  }
  const rolled = throwFormula(
    parseFormula(next.times, Object.keys(variables)),
    seededDie(drawing.random),
    variables,
  );
  const draws: Draw[] = [];
  while (draws.length < Math.min(rolled, next.most ?? Infinity)) {
    draws.push(drawOn(drawing, table, { inherited: variables, extra: next.modifier, depth: depth + 1 }));
  }
  return draws;
}

function resultOf(
  drawing: Drawing,
  situation: Situation,
  row: TableRow,
  depth: number,
): Draw['results'][number] {
  count(drawing);
  const { table } = situation;
  const repeated = isUsed(situation, row);
  if (row.once) drawing.used.set(table.id, new Set(drawing.used.get(table.id)).add(row.id));
  const { text, variables } = fillIn(
    repeated ? table.repeatText : row.text,
    situation.variables,
    seededDie(drawing.random),
  );
  return {
    rowId: row.id,
    text,
    draws: repeated ? [] : row.next.flatMap((next) => follow(drawing, next, variables, depth)),
  };
}

function drawOn(
  drawing: Drawing,
  table: RandomTable,
  at: { inherited: Variables; extra: number; depth: number; rolled?: number },
): Draw {
  if (at.depth > DEPTH_LIMIT) {
    throw new Refusal(
      `${drawing.first.name} led more than ${DEPTH_LIMIT} tables deep, which is the limit. Look for a row that always leads back to ${table.name}.`,
    );
  }
  const { modifiers, variables } = drawing.circumstances;
  const given = { modifiers, variables: { ...variables, ...at.inherited } };
  const situation = situationOf(table, given, drawing.used.get(table.id) ?? new Set(), at.extra);
  const total =
    at.rolled === undefined ? throwTotal(situation, drawing.random) : at.rolled + situation.modifier;
  const matching =
    total === null
      ? []
      : table.rows.filter(({ low, high }) => total >= (low ?? total) && total <= (high ?? total));
  const results = matching
    .filter((row) => table.repeatText || !isUsed(situation, row))
    .map((row) => resultOf(drawing, situation, row, at.depth));
  const draw = {
    tableId: table.id,
    name: table.name,
    total,
    modifier: situation.modifier,
    results,
    note: '',
  };
  if (results.length > 0) return draw;
  count(drawing);
  if (total === null) return { ...draw, note: 'Every row has come up already.' };
  return {
    ...draw,
    note: matching.length > 0 ? 'That row has come up already. Roll again.' : `No row covers ${total}.`,
  };
}

/** Rolls on a table and on every table that it leads to. `rolled` is what real dice showed for the first. */
export function drawFrom(table: RandomTable, request: DrawRequest, rolled?: number): Draw {
  return drawOn({ ...request, first: table, results: 0 }, table, {
    inherited: {},
    extra: 0,
    depth: 1,
    rolled,
  });
}
