import type { FightRecord } from '#shared/encounters.ts';
import { dayOf, type Id } from '#shared/fields.ts';
import { statusName } from '#shared/fight.ts';
import { linkName } from '#shared/markdown/wiki-links.ts';
import type { Session } from '#shared/sessions.ts';
import { listed } from '#shared/wording.ts';
import type { Fight } from '#main/rules/encounter/fight.ts';
import { roundWordOf, wordOutcome } from '#main/rules/encounter/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { tickOffSceneOf } from '../scenes/playing.ts';
import { addLogLine } from '../sessions/log.ts';
import { startSession } from '../sessions/schedule.ts';
import { logLines, sessions } from '../sessions/sessions.ts';
import { leaveMarks, type Marks } from './aftermath.ts';
import { usualSessionOf } from './counting.ts';
import { loadouts } from '../vehicles/loadouts.ts';
import { encounters, fightRulesOf, missionIdOfEncounter } from './encounters.ts';
import { fights, fightSteps, runningFight, stateOf } from './fights.ts';

const MOST_NAMED = 8;
/** The session's log gets the first rounds, and the first events of each. The encounter keeps all of them. */
const MOST_TOLD = 30;

function losses({ sides, figures }: Fight): string[] {
  return sides.flatMap(({ name }, side) =>
    (['dead', 'down', 'surrendered', 'fled'] as const).flatMap((status) => {
      const names = figures
        .filter((each) => each.side === side && each.status === status)
        .map((each) => each.name);
      return names.length > 0
        ? [`${name}, ${statusName(status)}: ${names.length > MOST_NAMED ? names.length : listed(names)}.`]
        : [];
    }),
  );
}

/** A paragraph a round of what came of things, without the declarations and the dice. */
function storyOf(file: CampaignFile, fightId: Id): string[] {
  const lines = fightSteps.where(file, 'fightId = ? ORDER BY id', fightId).flatMap((step) => step.lines);
  const rounds = Map.groupBy(
    lines.filter(({ kind }) => kind === 'event' || kind === 'edit'),
    ({ round }) => round,
  );
  return [...rounds.values()]
    .slice(0, MOST_TOLD)
    .map((told) =>
      [...told.slice(0, MOST_TOLD).map(({ text }) => text), ...(told.length > MOST_TOLD ? ['…'] : [])].join(
        ' ',
      ),
    );
}

/** Marks the sheets, and tells the fight's story in the session's log. */
function closeFight(file: CampaignFile, record: FightRecord, sessionId: Id | null): Marks[] {
  const encounter = encounters.get(file, record.encounterId);
  const fight = stateOf(file, record);
  const changed = leaveMarks(file, record.id, fight, { reason: encounter.name, sessionId });
  const rules = fightRulesOf(file);
  const result =
    wordOutcome(rules, fight) || `The fight is broken off in ${roundWordOf(rules)} ${fight.round}.`;
  fights.update(file, record.id, { result, sessionId, replaces: null });
  for (const { id } of fightSteps.where(file, 'fightId = ? ORDER BY id DESC', record.id).slice(1))
    fightSteps.update(file, id, { state: '' });
  // Nothing can go back to the steps that were taken back, except an undo.
  file.run('DELETE FROM fight_steps WHERE fightId = ? AND deleted', record.id);
  if (sessionId === null) return changed;

  tickOffSceneOf(file, encounter.id, sessions.get(file, sessionId));
  const at = new Date().toISOString();
  for (const text of storyOf(file, record.id))
    logLines.insert(file, { sessionId, at, text, sourceId: record.id, shared: false });
  const link = `[[${linkName(encounter.name)}#${encounter.id}]]`;
  addLogLine(file, sessionId, [`${link}: ${result}`, ...losses(fight)].join(' '));
  if (changed.length > 0)
    addLogLine(file, sessionId, changed.map(({ name, marks }) => `${name}: ${marks.join(', ')}.`).join(' '));
  return changed;
}

/** Whether playing this session would start a mission that has loadouts to fit, which the marks do not show. */
export function fitsLoadouts(file: CampaignFile, sessionId: Id | null): boolean {
  const session = sessions.find(file, sessionId);
  const waiting = `missionId = ? AND missionId IN (SELECT id FROM missions WHERE state = 'planned') LIMIT 1`;
  return session?.state === 'planned' && loadouts.where(file, waiting, session.missionId).length > 0;
}

/**
 * Ends an encounter's fight for good, decided or not, in the session chosen or else the usual one. A planned session
 * is started for it. Falling back on a session that is over is itself among the marks, so that it is never unsaid.
 */
export function finishFight(
  file: CampaignFile,
  { id, sessionId }: { id: Id; sessionId?: Id | null },
): { started: Session | undefined; changed: Marks[] } {
  const record = runningFight(file, id);
  const encounter = encounters.get(file, id);
  const isChosen = sessionId !== undefined;
  const session = sessionId
    ? sessions.get(file, sessionId)
    : isChosen
      ? undefined
      : usualSessionOf(file, encounter);
  encounters.update(file, id, { missionId: missionIdOfEncounter(file, encounter) ?? undefined });
  const started = session?.state === 'planned' ? startSession(file, session, dayOf(new Date())) : undefined;
  const changed = closeFight(file, record, session?.id ?? null);
  if (isChosen || session?.state !== 'played') return { started, changed };
  const marks = ['takes this fight, as the last one played'];
  return { started, changed: [...changed, { name: `Session ${session.number}`, marks }] };
}
