import type Database from 'better-sqlite3';
import type { Id } from '#shared/fields.ts';
import { EVERYTHING } from '#shared/protocol.ts';
import { finish, resultOf, type Work } from '#shared/work.ts';
import { History } from './history.ts';
import { Place } from './place.ts';

export type SqlValue = string | number | Uint8Array | null;

/** The ids of the rows that a transaction touched, by table. */
export type ChangedRows = Map<string, Set<Id>>;

/** An open campaign: its SQLite connection, its transactions, and a record of what each one read or changed. */
export class CampaignFile {
  readonly path: string;
  /** Tells this campaign's file from any other, and outlasts a restart. */
  readonly key: string;
  readonly place: Place;
  readonly history: History;
  readonly db: Database.Database;
  /** Set while a job is writing through another connection. It ends that job, or throws. */
  beforeWriting: (() => void) | null = null;

  readonly #statements = new Map<string, { statement: Database.Statement<SqlValue[]>; tables: string[] }>();
  #remembered = new Map<unknown, { values: Map<string, unknown>; read: Set<string> }>();
  readonly #verify: () => void;
  #read = new Set<string>();
  #changed: ChangedRows = new Map();
  #dataVersion: unknown;
  #changedElsewhere = false;
  #version = 0;

  /** `verify` throws if the file is no longer safe to use. It runs whenever something else has changed it. */
  constructor(path: string, db: Database.Database, verify: () => void, key?: string) {
    this.path = path;
    this.db = db;
    this.place = new Place(path);
    this.key = key ?? this.place.identity;
    this.#verify = verify;
    this.history = new History(db, (table, id) => this.touch(table, id));
    this.#dataVersion = db.pragma('data_version', { simple: true });
  }

  /** Goes up with every commit, whoever made it. It is up to date within `reading`. */
  get version(): number {
    return this.#version;
  }

  all<Row>(sql: string, ...values: SqlValue[]): Row[] {
    return this.#prepare(sql).all(...values) as Row[];
  }

  /** Rows one at a time, for a reader that may stop early. Nothing can be written meanwhile. */
  each<Row>(sql: string, ...values: SqlValue[]): IterableIterator<Row> {
    return this.#prepare(sql).iterate(...values) as IterableIterator<Row>;
  }

  get<Row>(sql: string, ...values: SqlValue[]): Row | undefined {
    return this.#prepare(sql).get(...values) as Row | undefined;
  }

  run(sql: string, ...values: SqlValue[]): void {
    this.#prepare(sql).run(...values);
  }

  /** Ids are never used twice, even after an undo. */
  nextId(): Id {
    return (this.get('UPDATE _sequence SET last = last + 1 RETURNING last') as { last: Id }).last;
  }

  /** Notes a changed row. History does this for its own tables; a table outside it calls this itself. */
  touch(table: string, id: Id): void {
    this.#changed.set(table, (this.#changed.get(table) ?? new Set<Id>()).add(id));
    this.#forget(table);
  }

  /** Keeps what `derive` returns for these ids until a table that it read changes. Callers must not alter the value. */
  remember<T, Ids extends (number | undefined)[]>(
    derive: (file: CampaignFile, ...ids: Ids) => T,
    ...ids: Ids
  ): T {
    const key = ids.join();
    const entry = this.#remembered.get(derive) ?? {
      values: new Map<string, unknown>(),
      read: new Set<string>(),
    };
    if (!entry.values.has(key)) {
      const { value, read } = this.#tracking(() => derive(this, ...ids));
      entry.values.set(key, value);
      for (const table of read) entry.read.add(table);
      this.#remembered.set(derive, entry);
    }
    for (const table of entry.read) this.#read.add(table);
    return entry.values.get(key) as T;
  }

  /** Runs `work` on one consistent view of the file. */
  reading<T>(work: () => T): { value: T; read: Set<string> } {
    this.#distrustCache();
    this.db.exec('BEGIN');
    try {
      this.#noticeOtherWriters();
      return this.#tracking(work);
    } finally {
      // Committing after a rehearsal would write to the file, and every window would ask again for ever.
      if (this.db.inTransaction) this.db.exec('ROLLBACK');
    }
  }

  /** Runs `work` as one transaction. If it throws, nothing has changed. */
  writing<T>(work: (changed: ChangedRows) => T): { value: T; changed: string[] } {
    return finish(this.transaction((changed) => resultOf(() => work(changed))));
  }

  /** The same, for work that may pause. It must not pause on a connection that anything else uses. */
  *transaction<T>(start: (changed: ChangedRows) => Work<T>): Work<{ value: T; changed: string[] }> {
    this.beforeWriting?.();
    this.#distrustCache();
    this.#changed = new Map();
    this.db.exec('BEGIN IMMEDIATE');
    try {
      this.#noticeOtherWriters();
      const value = yield* start(this.#changed);
      this.db.exec('COMMIT');
      this.#version++;
      this.place.touched();
      return { value, changed: [...this.#changed.keys()] };
    } catch (error) {
      if (this.db.inTransaction) this.db.exec('ROLLBACK');
      for (const table of this.#changed.keys()) this.#forget(table);
      throw error;
    }
  }

  /** Runs `work` and takes back whatever it changed, to see what a command would do. */
  rehearse<T>(work: (changed: ChangedRows) => T): T {
    this.beforeWriting?.();
    const changed = this.#changed;
    const remembered = this.#remembered;
    this.#remembered = new Map(
      remembered
        .entries()
        .map(([derive, { values, read }]) => [derive, { values: new Map(values), read: new Set(read) }]),
    );
    this.#changed = new Map();
    this.db.exec('SAVEPOINT rehearsal');
    try {
      return work(this.#changed);
    } finally {
      this.db.exec('ROLLBACK TO rehearsal; RELEASE rehearsal');
      this.#changed = changed;
      this.#remembered = remembered;
    }
  }

  /** What another process may have changed since this was last asked. */
  changedElsewhere(): string[] {
    this.#distrustCache();
    this.#noticeOtherWriters();
    const tables = this.#changedElsewhere ? [EVERYTHING] : [];
    this.#changedElsewhere = false;
    return tables;
  }

  close(): void {
    this.db.close();
  }

  /** SQLite misses a copy written over its file if the two have had equally many commits, and would mix them. */
  #distrustCache(): void {
    if (this.db.inTransaction || !this.place.touched()) return;
    this.#dataVersion = undefined;
    this.db.exec('PRAGMA shrink_memory; PRAGMA writable_schema = RESET');
  }

  #forget(table: string): void {
    for (const [key, { read }] of this.#remembered) if (read.has(table)) this.#remembered.delete(key);
  }

  #noticeOtherWriters(): void {
    const version = this.db.pragma('data_version', { simple: true });
    if (version === this.#dataVersion) return;
    this.#verify();
    this.#dataVersion = version;
    this.#changedElsewhere = true;
    this.#version++;
    this.#remembered.clear();
  }

  #tracking<T>(work: () => T): { value: T; read: Set<string> } {
    const outer = this.#read;
    const read = (this.#read = new Set());
    try {
      return { value: work(), read };
    } finally {
      this.#read = outer;
    }
  }

  #prepare(sql: string): Database.Statement<SqlValue[]> {
    let entry = this.#statements.get(sql);
    if (!entry) {
      entry = { statement: this.db.prepare(sql), tables: sql.match(/(?<=\b(?:FROM|JOIN)\s+)\w+/g) ?? [] };
      this.#statements.set(sql, entry);
    }
    for (const table of entry.tables) this.#read.add(table);
    return entry.statement;
  }
}
