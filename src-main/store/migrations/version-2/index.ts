import type Database from 'better-sqlite3';
import { storeWhatIsOutsideMissions } from './belonging.ts';
import { storeWhoJoinedWhen } from './joining.ts';

export function toVersion2(db: Database.Database): void {
  storeWhoJoinedWhen(db);
  storeWhatIsOutsideMissions(db);
}
