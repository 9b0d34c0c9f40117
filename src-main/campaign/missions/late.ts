import type { Session } from '#shared/sessions.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { missionPlayedIn } from './belonging.ts';
import { endingOf, lateEntries } from './endings.ts';

/** Runs `work`, which records what was played in a session. If its mission ended there, all of it came before that. */
export function asPlayedIn<Value>(file: CampaignFile, session: Session, work: () => Value): Value {
  const ending = endingOf(file, missionPlayedIn(file, session));
  if (ending?.sessionId !== session.id) return work();
  const since = file.nextId();
  const value = work();
  lateEntries.insert(file, { endingId: ending.id, since });
  return value;
}
