import type Database from 'better-sqlite3';
import { storeWhoJoinedWhen } from './joining.ts';

export function toVersion2(db: Database.Database): void {
  storeWhoJoinedWhen(db);
}
