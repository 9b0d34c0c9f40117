import { z } from 'zod';
import { prose, PROSE_BYTES, TOO_LONG, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile, SqlValue } from './campaign-file.ts';
import { RECORD_TABLES } from './history.ts';

export type Stored = Record<string, unknown>;

export type Changes<Row> = { [Field in Exclude<keyof Row, 'id'>]?: Row[Field] | undefined };

/** Typed access to one table. Rows are checked against their schema on the way in and on the way out. */
export interface Table<Row extends { id: Id }> {
  name: string;
  /** What the GM calls one row. */
  noun: string;
  schema: z.ZodType<Row>;
  /** The row, even if it is marked deleted. */
  find(file: CampaignFile, id: Id | null): Row | undefined;
  /** The row, unless it is marked deleted. */
  live(file: CampaignFile, id: Id | null): Row | undefined;
  /** The row, or a refusal if it is missing or marked deleted. */
  get(file: CampaignFile, id: Id): Row;
  /** The rows with these ids, in their order, without any that are missing or marked deleted. */
  among(file: CampaignFile, ids: readonly Id[]): Row[];
  /** Rows not marked deleted that meet an SQL condition, which may end in ORDER BY or LIMIT. */
  where(file: CampaignFile, condition: string, ...values: SqlValue[]): Row[];
  /** Rows not marked deleted, oldest first. */
  all(file: CampaignFile): Row[];
  /** Every row, deleted ones too, oldest first. */
  every(file: CampaignFile): Row[];
  /** Stores a row that `every` gave, under the id that it has. */
  put(file: CampaignFile, row: unknown): Row;
  /** A row as SQLite holds it, in the shape that `put` takes. Nothing is checked until then. */
  decode(stored: Stored): unknown;
  insert(file: CampaignFile, row: Omit<Row, 'id' | 'deleted'>): Row;
  /** Fields that are undefined stay as they are. Deleting is `{ deleted: true }`. */
  update(file: CampaignFile, id: Id, changes: Changes<Row>): Row;
}

const tables: Table<{ id: Id }>[] = [];

/** Every table of records in a file, by name. It fails rather than leave out one whose feature was not loaded. */
export function tablesOf(file: CampaignFile): Table<{ id: Id }>[] {
  return file.all<{ name: string }>(`SELECT name FROM (${RECORD_TABLES}) ORDER BY name`).map(({ name }) => {
    const declared = tables.find((each) => each.name === name);
    if (!declared) throw new Error(`No feature has declared the table ${name}.`);
    return declared;
  });
}

/** Booleans are stored as 0 or 1, text and numbers as they are, and everything else as JSON. */
function storageOf(field: z.core.$ZodType): 'boolean' | 'plain' | 'json' {
  if (field instanceof z.ZodNullable || field instanceof z.ZodDefault) return storageOf(field.unwrap());
  const { type } = field._zod.def;
  if (type === 'boolean') return 'boolean';
  return ['string', 'number', 'enum', 'literal'].includes(type) ? 'plain' : 'json';
}

function isTooLong(text: unknown): boolean {
  return typeof text === 'string' && Buffer.byteLength(text) > PROSE_BYTES;
}

export function table<Row extends { id: Id }>(
  name: string,
  noun: string,
  schema: z.ZodType<Row> & { shape: z.ZodRawShape },
): Table<Row> {
  const fields = Object.entries(schema.shape).map(([column, field]) => ({
    column,
    storage: storageOf(field),
  }));
  const converted = fields.filter(({ storage }) => storage !== 'plain');
  const texts = Object.keys(schema.shape).filter((column) => schema.shape[column] === prose);
  const columns = fields.map(({ column }) => `"${column}"`).join(', ');
  const marks = fields.map(() => '?').join(', ');
  const undeleted = 'deleted' in schema.shape ? `(SELECT * FROM ${name} WHERE NOT deleted) AS ${name}` : name;

  // Made once, because a statement is looked up by its text.
  const selectOne = `SELECT * FROM ${name} WHERE id = ?`;
  const insertOne = `INSERT INTO ${name} (${columns}) VALUES (${marks})`;

  function decode(stored: Stored): Stored {
    for (const { column, storage } of converted) {
      const value = stored[column];
      if (storage === 'json' && typeof value === 'string') stored[column] = JSON.parse(value);
      else if (storage === 'boolean' && typeof value === 'number') stored[column] = value === 1;
    }
    return stored;
  }

  function read(stored: Stored): Row {
    try {
      return schema.parse(decode(stored));
    } catch {
      throw new Refusal(
        `A ${noun} in this campaign (record ${String(stored.id)}) is damaged. Restore a backup.`,
      );
    }
  }

  function valuesOf(row: Row): SqlValue[] {
    return fields.map(({ column, storage }) => {
      const value = (row as Stored)[column];
      if (value === null || storage === 'plain') return value as SqlValue;
      return storage === 'boolean' ? Number(value) : JSON.stringify(value);
    });
  }

  function find(file: CampaignFile, id: Id | null): Row | undefined {
    if (id === null) return undefined;
    const stored = file.get<Stored>(selectOne, id);
    return stored && read(stored);
  }

  function missing(): never {
    throw new Refusal(`That ${noun} is not in this campaign. It may have been deleted or undone.`);
  }

  function where(file: CampaignFile, condition: string, ...values: SqlValue[]): Row[] {
    return file.all<Stored>(`SELECT * FROM ${undeleted} WHERE ${condition}`, ...values).map(read);
  }

  function live(file: CampaignFile, id: Id | null): Row | undefined {
    return id === null ? undefined : where(file, 'id = ?', id)[0];
  }

  /** A text that is already past the limit can still be edited. */
  function checkLengths(given: Stored, before: Stored = {}): void {
    if (texts.some((column) => isTooLong(given[column]) && !isTooLong(before[column])))
      throw new Refusal(`The text of that ${noun} ${TOO_LONG}.`);
  }

  function put(file: CampaignFile, given: unknown): Row {
    const row = schema.parse(given);
    file.run(insertOne, ...valuesOf(row));
    return row;
  }

  const access: Table<Row> = {
    name,
    noun,
    schema,
    find,
    live,
    where,
    among: (file, ids) => ids.flatMap((id) => live(file, id) ?? []),
    all: (file) => where(file, '1 ORDER BY id'),
    get: (file, id) => live(file, id) ?? missing(),
    every: (file) => file.all<Stored>(`SELECT * FROM ${name} ORDER BY id`).map(read),
    put,
    decode,
    insert(file, fresh) {
      checkLengths(fresh);
      return put(file, { ...fresh, deleted: false, id: file.nextId() });
    },
    update(file, id, changes) {
      const given = Object.entries(changes).filter(([, value]) => value !== undefined);
      const before = find(file, id) ?? missing();
      checkLengths(changes, before);
      const row = schema.parse({ ...before, ...Object.fromEntries(given), id });
      file.run(`UPDATE ${name} SET (${columns}) = (${marks}) WHERE id = ?`, ...valuesOf(row), id);
      return row;
    },
  };
  tables.push(access);
  return access;
}
