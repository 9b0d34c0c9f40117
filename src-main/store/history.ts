import type Database from 'better-sqlite3';
import type { Id } from '#shared/fields.ts';
import type { Maker } from '#shared/history.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Work } from '#shared/work.ts';

/** The table that queries about history read, and that every step changes. */
export const STEPS = '_steps';

/** Selects the names of the tables that history covers. */
export const RECORD_TABLES = `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '_*' AND name NOT GLOB 'sqlite_*'`;

const MOST_STEPS = 1000;
const MOST_BYTES = 50_000_000;
/** A pause this long ends a run of typing. */
const MERGE_MILLISECONDS = 60_000;

export interface StepName {
  label: string;
  /** Consecutive steps with the same key become one: a run of typing in one field. */
  mergeKey?: string | undefined;
}

interface Step {
  id: number;
  label: string;
  at: string;
  mergeKey: string | null;
  madeBy: Maker;
  undone: number;
}

/** Rows are first saved under this step, because a command knows its label only once it has run. */
const PENDING = 0;

function asJson(columns: string[], row: string): string {
  return `json_object(${columns.map((column) => `'${column}', ${row}."${column}"`).join(', ')})`;
}

/**
 * Undo and redo for every table, so that no feature writes an inverse. Temporary triggers save each row's
 * first old value in a step. Undoing swaps saved and live rows; redoing swaps them back.
 */
export class History {
  readonly #db: Database.Database;
  readonly #touch: (table: string, id: Id) => void;
  readonly #columns = new Map<string, string[]>();
  readonly #statements = new Map<string, Database.Statement>();
  #recording = false;

  constructor(db: Database.Database, touch: (table: string, id: Id) => void) {
    this.#db = db;
    this.#touch = touch;
    db.function('note_change', (table: string, id: Id) => {
      touch(table, id);
      return Number(this.#recording);
    });
    const columns = this.#sql(
      `SELECT t.name AS tbl, c.name FROM (${RECORD_TABLES}) t, pragma_table_info(t.name) c`,
    ).all() as { tbl: string; name: string }[];
    for (const { tbl, name } of columns) this.#columns.set(tbl, [...(this.#columns.get(tbl) ?? []), name]);
    for (const [table, names] of this.#columns) {
      this.#watch(table, 'INSERT', 'NEW', 'NULL');
      this.#watch(
        table,
        'UPDATE',
        'OLD',
        asJson(names, 'OLD'),
        `${asJson(names, 'OLD')} <> ${asJson(names, 'NEW')}`,
      );
      this.#watch(table, 'DELETE', 'OLD', asJson(names, 'OLD'));
    }
  }

  /** Makes whatever `work` changes one undo step. Call it inside a transaction. */
  *record<T extends StepName>(madeBy: Maker, work: Work<T>): Work<T> {
    this.#recording = true;
    try {
      const done = yield* work;
      if (this.#sql('SELECT 1 FROM _step_rows WHERE step = ? LIMIT 1').get(PENDING)) this.#keep(done, madeBy);
      return done;
    } finally {
      this.#recording = false;
    }
  }

  /** Returns the label of the step that it undid. Call it inside a transaction. */
  undo(): string {
    const step = this.#sql('SELECT * FROM _steps WHERE NOT undone ORDER BY id DESC LIMIT 1').get();
    if (!step) throw new Refusal('There is nothing to undo.');
    return this.#swap(step as Step);
  }

  redo(): string {
    const step = this.#sql('SELECT * FROM _steps WHERE undone ORDER BY id LIMIT 1').get();
    if (!step) throw new Refusal('There is nothing to redo.');
    return this.#swap(step as Step);
  }

  #watch(table: string, event: string, row: string, saved: string, when = '1'): void {
    this.#db.exec(`
      CREATE TEMP TRIGGER "history_${table}_${event}" AFTER ${event} ON main."${table}" WHEN ${when} BEGIN
        INSERT INTO _step_rows SELECT ${PENDING}, '${table}', ${row}.id, ${saved}
        WHERE CASE WHEN note_change('${table}', ${row}.id) THEN NOT EXISTS
          (SELECT 1 FROM _step_rows WHERE step = ${PENDING} AND tbl = '${table}' AND rowId = ${row}.id) END;
      END`);
  }

  #keep({ label, mergeKey }: StepName, madeBy: Maker): void {
    const now = new Date();
    const top = this.#sql('SELECT * FROM _steps ORDER BY id DESC LIMIT 1').get() as Step | undefined;
    const continues =
      top &&
      !top.undone &&
      top.mergeKey === mergeKey &&
      top.madeBy === madeBy &&
      now.getTime() - Date.parse(top.at) < MERGE_MILLISECONDS;
    if (top?.undone) this.#forget('SELECT id FROM _steps WHERE undone');
    const id = continues
      ? top.id
      : Number(
          this.#sql(`INSERT INTO _steps (label, at, mergeKey, madeBy) VALUES ('', '', ?, ?)`).run(
            mergeKey ?? null,
            madeBy,
          ).lastInsertRowid,
        );
    // A row that the step already holds keeps its first old value.
    this.#sql('UPDATE OR IGNORE _step_rows SET step = ? WHERE step = ?').run(id, PENDING);
    this.#sql('DELETE FROM _step_rows WHERE step = ?').run(PENDING);
    this.#sql(
      `UPDATE _steps SET label = ?, at = ?,
         bytes = (SELECT total(octet_length(saved)) + 32 * count(*) FROM _step_rows WHERE step = _steps.id)
       WHERE id = ?`,
    ).run(label, now.toISOString(), id);
    this.#trim();
    this.#touch(STEPS, id);
  }

  /** Drops the oldest steps until the rest fit. The newest always stays, whatever its size. */
  #trim(): void {
    const over = this.#sql(
      `SELECT count(*) > 1 AND (count(*) > ${MOST_STEPS} OR sum(bytes) > ${MOST_BYTES}) FROM _steps`,
    );
    while (over.pluck().get()) this.#forget('SELECT min(id) FROM _steps');
  }

  #forget(steps: string): void {
    this.#sql(`DELETE FROM _step_rows WHERE step IN (${steps})`).run();
    this.#sql(`DELETE FROM _steps WHERE id IN (${steps})`).run();
  }

  #swap(step: Step): string {
    const rows = this.#sql('SELECT tbl, rowId, saved FROM _step_rows WHERE step = ?').all(step.id) as {
      tbl: string;
      rowId: Id;
      saved: string | null;
    }[];
    // Every live row goes before any saved row returns, so that no unique index is broken on the way.
    for (const { tbl, rowId } of rows) {
      const live = this.#sql(
        `DELETE FROM "${tbl}" WHERE id = ? RETURNING ${asJson(this.#columnsOf(tbl), `"${tbl}"`)}`,
      );
      this.#sql('UPDATE _step_rows SET saved = ? WHERE step = ? AND tbl = ? AND rowId = ?').run(
        live.pluck().get(rowId) ?? null,
        step.id,
        tbl,
        rowId,
      );
    }
    for (const { tbl, saved } of rows) {
      if (saved === null) continue;
      const values = this.#columnsOf(tbl).map((column) => `@saved ->> '${column}'`);
      this.#sql(`INSERT INTO "${tbl}" VALUES (${values.join(', ')})`).run({ saved });
    }
    this.#sql('UPDATE _steps SET undone = NOT undone, mergeKey = NULL WHERE id = ?').run(step.id);
    this.#touch(STEPS, step.id);
    return step.label;
  }

  /** A saved table name comes from the file, so it is checked before it reaches any statement. */
  #columnsOf(table: string): string[] {
    const columns = this.#columns.get(table);
    if (!columns) throw new Refusal('This step of the history is damaged and cannot be replayed.');
    return columns;
  }

  #sql(sql: string): Database.Statement {
    let statement = this.#statements.get(sql);
    if (!statement) this.#statements.set(sql, (statement = this.#db.prepare(sql)));
    return statement;
  }
}
