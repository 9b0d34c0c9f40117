import { z } from 'zod';
import {
  followUpSchema,
  randomTableSchema,
  tableRowSchema,
  type RandomTable,
} from '#shared/content/tables.ts';
import { checkUnambiguous } from '#shared/dice/formula.ts';
import { copyName, key, line, prose } from '#shared/fields.ts';
import { circumstancesSchema, describeDraw, parseRange } from '#shared/tables.ts';
import { formulaOdds } from '#main/rules/dice/table-dice.ts';
import { situationOf } from '#main/rules/tables/situation.ts';
import { checkRevision } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { newEntryId, saveEntry } from '../homebrew/homebrew.ts';
import { freeName, refuseNamesakes } from '../homebrew/namesakes.ts';
import { rollTable, setUsedRows, tableRolls } from './rolling.ts';
import { evenlyNumbered, rowOf, withLines } from './rows.ts';
import { allRandomTables, AS_WRITTEN, createTable, saveTable, tableDraftSchema, tableOf } from './tables.ts';
import { tableAsks, tableView } from './view.ts';

const byId = z.strictObject({ id: key });
const byRow = byId.extend({ rowId: z.int() });
const from = z.string().optional();

const { name, summary, group, dice, modifiers, variables, repeatText } = randomTableSchema.shape;
// Unwrapped, so that a field which is left out stays as it is instead of taking its default.
const tableChanges = z.strictObject({
  name,
  dice,
  summary: summary.unwrap(),
  group: group.unwrap(),
  modifiers: modifiers.unwrap(),
  variables: variables.unwrap(),
  repeatText: repeatText.unwrap(),
});
const rowChanges = z.strictObject({
  range: line,
  text: tableRowSchema.shape.text,
  once: z.boolean(),
  next: z.array(followUpSchema),
});

function lowestTotal(table: RandomTable): number {
  const { formula, variables } = situationOf(table, AS_WRITTEN, new Set());
  return formulaOdds(formula, variables).min;
}

export const tableHandlers = {
  'tables/list': query({
    summary: 'Lists the random tables.',
    input: z.strictObject({}),
    run: (file) =>
      allRandomTables(file).map(({ id, name, summary, group, dice, rows }) => ({
        id,
        name,
        summary,
        group,
        dice,
        rows: rows.length,
      })),
  }),

  'tables/count': query({
    summary: 'Counts the random tables.',
    input: z.strictObject({}),
    run: (file) => allRandomTables(file).length,
  }),

  'tables/get': query({
    summary: 'Gives a table with each row’s exact chance, and any gaps, overlaps and cycles.',
    input: byId.extend(circumstancesSchema.shape),
    run: (file, { id, ...circumstances }) => tableView(file, id, circumstances),
  }),

  'tables/asks': query({
    summary: 'Lists the modifiers and variables that a roll on a table can be given, down its whole chain.',
    input: byId,
    run: (file, { id }) => tableAsks(file, id),
  }),

  'tables/create': command({
    summary: 'Adds a random table.',
    input: tableDraftSchema.partial({ name: true }),
    run(file, { name = freeName(file, 'tables', 'New table'), ...draft }) {
      refuseNamesakes(file, 'tables', [{ name }]);
      return done(`Add the table ${name}`, { id: createTable(file, { ...draft, name }).id });
    },
  }),

  'tables/duplicate': command({
    summary: 'Copies a table.',
    input: byId,
    run(file, { id }) {
      const table = tableOf(file, id);
      const name = freeName(file, 'tables', copyName(table.name));
      const copy = saveTable(file, { ...table, id: newEntryId(file), name });
      return done(`Copy the table ${table.name}`, { id: copy.id });
    },
  }),

  'tables/edit': command({
    summary: 'Changes a table’s name, dice, summary, group, modifiers, variables or repeat text.',
    input: byId.extend({ changes: tableChanges.partial(), from }),
    run(file, { id, changes, from }) {
      const before = tableOf(file, id);
      const fields = Object.keys(changes) as (keyof typeof changes)[];
      for (const field of fields) checkRevision(before[field], from);
      checkUnambiguous(changes.dice ?? '');
      refuseNamesakes(file, 'tables', [{ ...before, ...changes }]);
      const table = saveTable(file, { ...before, ...changes });
      return done(
        `Edit the table ${table.name}`,
        null,
        from === undefined ? undefined : `${id}:${fields.join()}`,
      );
    },
  }),

  'tables/delete': command({
    summary: 'Deletes a table. Rows that lead to it say that it is missing.',
    input: byId,
    run(file, { id }) {
      const table = tableOf(file, id);
      saveEntry(file, 'tables', { ...table, withdrawn: true });
      return done(`Delete the table ${table.name}`);
    },
  }),

  'tables/addRows': command({
    summary: 'Adds a row for each line of text. A line may start with its range: "3-4 Ambush".',
    input: byId.extend({ lines: prose }),
    run(file, { id, lines }) {
      const table = tableOf(file, id);
      // The campaign's sequence is never reused, so a new row cannot inherit an old one's "used" mark.
      const firstId = table.rows.reduce((most, row) => Math.max(most, row.id), 0);
      saveTable(
        file,
        withLines(table, lines, lowestTotal(table), () => firstId + file.nextId()),
      );
      return done(`Add to the table ${table.name}`);
    },
  }),

  'tables/editRow': command({
    summary:
      'Changes a row’s range ("1-2", "11+"), its text, whether it is once-only, or the tables it leads to.',
    input: byRow.extend({ changes: rowChanges.partial(), from }),
    run(file, { id, rowId, changes: { range, ...changes }, from }) {
      const table = tableOf(file, id);
      const before = rowOf(table, rowId);
      checkRevision(before.text, from);
      const row = { ...before, ...changes, ...(range === undefined ? {} : parseRange(range)) };
      saveTable(file, { ...table, rows: table.rows.map((each) => (each === before ? row : each)) });
      return done(`Edit the table ${table.name}`, null, from === undefined ? undefined : `${id}:${rowId}`);
    },
  }),

  'tables/deleteRow': command({
    summary: 'Deletes a row of a table.',
    input: byRow,
    run(file, { id, rowId }) {
      const table = tableOf(file, id);
      const row = rowOf(table, rowId);
      saveTable(file, { ...table, rows: table.rows.filter((each) => each !== row) });
      return done(`Delete a row of ${table.name}`);
    },
  }),

  'tables/numberEvenly': command({
    summary: 'Gives every row the same chance, with a die to match.',
    input: byId,
    run: (file, { id }) => done(`Number ${saveTable(file, evenlyNumbered(tableOf(file, id))).name} evenly`),
  }),

  'tables/roll': command({
    summary: 'Rolls a table and all that it leads to. "rolled" is what real dice showed, before modifiers.',
    input: byId.extend({ ...circumstancesSchema.shape, rolled: z.int().min(-1e9).max(1e9).optional() }),
    run(file, { id, rolled, ...circumstances }) {
      const roll = rollTable(file, id, circumstances, rolled);
      return done(`Roll on ${roll.draw.name}`, { ...roll, text: describeDraw(roll.draw) });
    },
  }),

  'tables/rolls': query({
    summary: 'Lists a table’s latest rolls, newest first.',
    input: byId.extend({ limit: z.int().min(1).max(100).default(6) }),
    run: (file, { id, limit }) => tableRolls.where(file, 'tableId = ? ORDER BY id DESC LIMIT ?', id, limit),
  }),

  'tables/resetUsed': command({
    summary: 'Lets a table’s once-only rows come up again.',
    input: byId,
    run(file, { id }) {
      const { name } = tableOf(file, id);
      setUsedRows(file, id, []);
      return done(`Put back the used rows of ${name}`);
    },
  }),
};
