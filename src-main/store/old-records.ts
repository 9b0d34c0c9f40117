import type Database from 'better-sqlite3';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Work } from '#shared/work.ts';
import type { CampaignFile, SqlValue } from './campaign-file.ts';
import { emptyFile, FORMAT, migrate } from './format.ts';
import { RECORD_TABLES } from './history.ts';
import { type Stored, tablesOf } from './table.ts';

/** A campaign's records by table, as its JSON export has them. */
interface Records {
  tables: Record<string, (Stored & { id: Id })[]>;
  lastId: Id;
}

function asStored(value: unknown): SqlValue {
  if (value === undefined || value === null) return null;
  if (typeof value === 'string' || typeof value === 'number') return value;
  return typeof value === 'boolean' ? Number(value) : JSON.stringify(value);
}

/** The table is made again without its constraints: today's schemas judge each row afterwards, and name the field. */
function* load(db: Database.Database, name: string, rows: Stored[]): Work<void> {
  const columns = db.prepare('SELECT name FROM pragma_table_info(?)').pluck().all(name) as string[];
  db.exec(`DROP TABLE ${name}; CREATE TABLE ${name} ("${columns.join('", "')}")`);
  db.exec(`CREATE INDEX ${name}_by_id ON ${name} (id)`);
  const insert = db.prepare(`INSERT INTO ${name} VALUES (${columns.map(() => '?').join()})`);
  for (const row of rows) {
    yield { doing: 'Bringing the records up to date' };
    // A whole number would be bound as a real one, which SQL writes into JSON as 7.0.
    const values = columns.map((column) => asStored(row[column]));
    insert.run(values.map((value) => (Number.isSafeInteger(value) ? BigInt(value as number) : value)));
  }
}

/** Takes the records of an older version through the migrations that its file would take. */
export function* upgradeRecords(file: CampaignFile, old: Records & { version: number }): Work<Records> {
  const db = emptyFile(FORMAT.slice(0, old.version));
  try {
    const names = db.prepare(RECORD_TABLES).pluck().all();
    for (const [name, rows] of Object.entries(old.tables)) {
      if (!names.includes(name)) throw new Refusal(`"tables.${name}" is not something that Muster keeps.`);
      yield* load(db, name, rows);
    }
    const lastId = Object.values(old.tables)
      .flat()
      .reduce((most, { id }) => Math.max(most, id), old.lastId);
    db.prepare('UPDATE _sequence SET last = ?').run(lastId);
    return yield* migrated(file, db);
  } finally {
    db.close();
  }
}

function* migrated(file: CampaignFile, db: Database.Database): Work<Records> {
  const tables: Records['tables'] = {};
  let place = 'tables';
  try {
    migrate(db, FORMAT);
    for (const { name, decode } of tablesOf(file)) {
      yield;
      tables[name] = (db.prepare(`SELECT * FROM ${name} ORDER BY rowid`).all() as Stored[]).map(
        (row, index) => {
          place = `tables.${name}.${index}`;
          return decode(row) as { id: Id };
        },
      );
    }
  } catch (error) {
    throw new Refusal(`"${place}" is not as Muster wrote it (${(error as Error).message}).`);
  }
  return { tables, lastId: db.prepare('SELECT last FROM _sequence').pluck().get() as Id };
}
