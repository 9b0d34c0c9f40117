import type Database from 'better-sqlite3';
import { storeAudiences, takePlayerScreenOutOfHistory } from './audiences.ts';
import { storeWhatIsOutsideMissions } from './belonging.ts';
import { tieChecksToRatings } from './check-ratings.ts';
import { keepDrafts } from './drafts.ts';
import { storeEndings } from './endings.ts';
import { rememberImports } from './imports.ts';
import { tieEventsToStacks } from './item-events.ts';
import { markEndOfFirstFormat } from './first-format.ts';
import { storeRebuildsUnderWay, storeWhoIsLeftOut, storeWhoJoinedWhen } from './joining.ts';
import { rememberKitSwaps } from './kit-swaps.ts';
import { addKitVehicles } from './kit-vehicles.ts';
import { askForNewlyHidden } from './newly-hidden.ts';
import { widenSearch } from './search.ts';
import { indexFolders } from './links.ts';
import { storeWhoMadeSteps } from './step-makers.ts';

export function toVersion2(db: Database.Database): void {
  markEndOfFirstFormat(db);
  storeWhoJoinedWhen(db);
  storeWhoIsLeftOut(db);
  storeRebuildsUnderWay(db);
  storeWhatIsOutsideMissions(db);
  tieEventsToStacks(db);
  rememberImports(db);
  widenSearch(db);
  askForNewlyHidden(db);
  addKitVehicles(db);
  rememberKitSwaps(db);
  tieChecksToRatings(db);
  indexFolders(db);
  storeAudiences(db);
  takePlayerScreenOutOfHistory(db);
  keepDrafts(db);
  storeEndings(db);
  storeWhoMadeSteps(db);
}
