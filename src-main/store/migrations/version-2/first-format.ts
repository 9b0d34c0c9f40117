import type Database from 'better-sqlite3';

/** The check looks for the first format's miscounts among the records up to this one. A new file has none. */
export function markEndOfFirstFormat(db: Database.Database): void {
  db.exec(`
    INSERT INTO settings SELECT last + 1, 'firstFormatEnd', json_object('is', last) FROM _sequence WHERE last > 0;
    UPDATE _sequence SET last = last + 1 WHERE last > 0`);
}
