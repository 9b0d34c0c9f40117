import { throwFormula, type Variables } from '../../../dice/table-dice.ts';
import { doNext, NOBODY } from '../../../encounter/fight.ts';
import { ONE_D6 } from '../../../encounter/tally.ts';
import { takeEffect } from './arrivals.ts';
import { newBand } from './bands.ts';
import { diceOf, type Context, type Tasks } from './context.ts';
import { rowsCovering, type Reading, type ReadTable } from './readings.ts';
import { isRaining, NONE, type Drawing, type Evacuation, type TableUse, type Task } from './state.ts';
import type { Point } from './village.ts';

const DEPTH_LIMIT = 20;
const DRAWS_A_TURN = 500;

/** Whoever the table brings on appears at `at`. With miniatures it only says what happens. */
export function drawOn(fight: Evacuation, use: TableUse, at: Point | null, germans: number): void {
  const band = at && !fight.profile.companion ? newBand(fight, 'wary', at).id : NONE;
  if (fight.profile.companion) fight.draws = 0;
  fight.agenda.push({
    kind: 'table',
    who: NOBODY,
    table: fight.profile.tables[use],
    band,
    variables: { PG: germans },
    depth: 1,
    modifier: 0,
  });
}

function variablesOf({ table }: ReadTable, given: Variables): Variables {
  const variables = { ...given };
  for (const { name, value } of table.variables) variables[name] ??= value;
  return variables;
}

export function drawTasks(context: Context): Tasks<'table' | 'row' | 'slot'> {
  const readingOf = (task: Drawing & { row: number }): Reading | undefined =>
    context.tableOf(task.table)?.readings[task.row];
  const withValue = (task: Task & { kind: 'row' | 'slot' }, value: number): Task & { kind: 'row' } => {
    const name = readingOf(task)?.slots[task.values.length]?.name;
    return {
      ...task,
      kind: 'row',
      values: [...task.values, value],
      variables: name ? { ...task.variables, [name]: value } : task.variables,
    };
  };
  return {
    table: {
      type: 'roll',
      skip: (fight, { table, depth }) =>
        !context.tableOf(table)?.dice || depth > DEPTH_LIMIT || fight.draws >= DRAWS_A_TURN,
      pool(fight, task, tally) {
        const read = context.tableOf(task.table);
        if (!read?.dice) return;
        tally
          .start(read.table.name, diceOf(read.dice, variablesOf(read, task.variables)))
          .add('From the row above', 0, task.modifier);
        for (const { name, value, on } of read.table.modifiers) {
          if (name === 'Mist' ? fight.mist > 0 : name === 'Rain' ? isRaining(fight) : on)
            tally.add(name, 0, value);
        }
      },
      apply(fight, task, { score }) {
        const read = context.tableOf(task.table);
        if (!read) return;
        fight.draws++;
        const { rows, repeatText } = read.table;
        const { who, table, band, depth } = task;
        const variables = variablesOf(read, task.variables);
        const tasks = rowsCovering(read, score).map((row): Task => {
          const key = read.readings[row]?.key ?? '';
          const repeated = rows[row]?.once === true && fight.used.includes(key);
          if (rows[row]?.once && !repeated) fight.used.push(key);
          if (repeated && !repeatText) return { ...task };
          return {
            kind: 'row',
            who,
            table,
            band,
            depth,
            variables,
            row: repeated ? rows.length : row,
            values: [],
          };
        });
        doNext(fight, tasks);
      },
    },
    row: {
      type: 'rule',
      apply(fight, task) {
        const reading = readingOf(task);
        if (!reading) return;
        const { who, table, row, values, band, variables, depth } = task;
        const slot = reading.slots[values.length];
        if (slot) {
          fight.agenda.push(
            slot.hasDice
              ? { ...task, kind: 'slot' }
              : withValue(
                  task,
                  throwFormula(slot.formula, () => 0, variables),
                ),
          );
          return;
        }
        fight.events.push({ kind: 'drew', table, row, values });
        for (const { tableId, slot: times, most, modifier } of reading.next.toReversed()) {
          for (let left = Math.min(values[times] ?? 1, most ?? DRAWS_A_TURN); left > 0; left--) {
            fight.agenda.push({
              kind: 'table',
              who,
              table: tableId,
              band,
              variables,
              depth: depth + 1,
              modifier,
            });
          }
        }
        takeEffect(context, fight, reading, task);
      },
    },
    slot: {
      type: 'roll',
      pool(_fight, task, tally) {
        const reading = readingOf(task);
        const at = task.values.length;
        const slot = reading?.slots[at];
        const isArea = reading?.area && 'slot' in reading.area && reading.area.slot === at;
        tally.start(isArea ? 'Which area' : 'How many', slot ? diceOf(slot, task.variables) : ONE_D6);
      },
      apply(fight, task, { score }) {
        fight.agenda.push(withValue(task, score));
      },
    },
  };
}
