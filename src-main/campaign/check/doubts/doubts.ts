import { z } from 'zod';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { setting } from '../../settings/setting.ts';
import { advancesAdrift, loansCopied, openingsSetAfresh, reloadedBySheets } from './characters.ts';
import type { Doubt } from './doubt.ts';
import { passedOver, playedInTheFuture, revivedWithoutPlace, sharesNotAsDue } from './party.ts';
import { fightsMiscounted, finishedInOldSessions, grantedAfterTheEnd, loggedButTakenBack } from './play.ts';

/** The name of each is stored with whatever the GM says is right. */
const KINDS = {
  share: sharesNotAsDue,
  joining: passedOver,
  place: revivedWithoutPlace,
  date: playedInTheFuture,
  opening: openingsSetAfresh,
  advance: advancesAdrift,
  loan: loansCopied,
  reload: reloadedBySheets,
  grant: grantedAfterTheEnd,
  log: loggedButTakenBack,
  fight: fightsMiscounted,
  finish: finishedInOldSessions,
};

export const dismissedDoubts = setting('dismissedDoubts', z.array(z.string()).default([]));

export function dismiss(file: CampaignFile, keys: string[]): void {
  dismissedDoubts.set(file, [...new Set([...dismissedDoubts.get(file), ...keys])]);
}

/** Whatever may be wrong in a sound file, apart from what the GM has said is right. It changes nothing. */
export function* doubtsIn(file: CampaignFile): Work<(Doubt & { key: string })[]> {
  const dismissed = new Set(dismissedDoubts.get(file));
  const found = yield* eachOf('Checking the books', Object.entries(KINDS), ([kind, find]) =>
    find(file).map((doubt) => ({ key: [kind, ...doubt.rowIds].join('/'), ...doubt })),
  );
  return found.flat().filter(({ key }) => !dismissed.has(key));
}
