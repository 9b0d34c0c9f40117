import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Id } from '#shared/fields.ts';
import { unlessRefused } from '#shared/refusal.ts';
import { conditionChanges, statusOf } from '../../characters/conditions.ts';
import { encounters } from '../../encounters/encounters.ts';
import { fights, stateOf } from '../../encounters/fights.ts';
import { readOrigin } from '../../encounters/origin.ts';
import { logLines, sessions } from '../../sessions/sessions.ts';
import { type Doubt, lastOldId } from './doubt.ts';

/** A mission's ending gives its awards and expires what is left, so either shows a grant that came after it. */
export function grantedAfterTheEnd(file: CampaignFile): Doubt[] {
  return file
    .all<{ id: Id; ledgerId: Id; what: string; name: string; missionId: Id }>(
      `SELECT request.id, ledgerId, what, name, missionId FROM support_requests AS request
       JOIN missions ON missions.id = missionId AND state = 'ended' AND NOT missions.deleted
       WHERE NOT request.deleted AND decision = 'granted' AND ledgerId <= ?
         AND (ledgerId > (SELECT max(id) FROM awards WHERE awards.missionId = missions.id)
           OR uses > (SELECT count(*) FROM support_calls WHERE requestId = request.id AND NOT deleted))`,
      lastOldId(file),
    )
    .map(({ id, ledgerId, what, name }) => ({
      text: `${what} was charged to ${name} after that mission had ended. If it was for the next, change its mission.`,
      rowIds: [id, ledgerId],
      route: '/support',
    }));
}

export function loggedButTakenBack(file: CampaignFile): Doubt[] {
  const takenBack = `SELECT id FROM support_calls WHERE deleted
    UNION ALL SELECT id FROM support_requests WHERE deleted OR decision = 'pending'`;
  return logLines
    .where(
      file,
      `id <= ? AND sourceId IN (${takenBack}) AND sessionId IN (SELECT id FROM sessions WHERE NOT deleted) ORDER BY id`,
      lastOldId(file),
    )
    .map(({ id, text, sessionId }) => ({
      text: `The log of session ${sessions.get(file, sessionId).number} says “${text}”, which was taken back. Delete the line.`,
      rowIds: [id],
      route: `/sessions/${sessionId}/log`,
    }));
}

export function fightsMiscounted(file: CampaignFile): Doubt[] {
  return fights
    .where(file, 'id <= ? AND result IS NOT NULL ORDER BY id', lastOldId(file))
    .flatMap((record) => {
      const encounter = encounters.find(file, record.encounterId);
      const figures = unlessRefused(() => stateOf(file, record))?.figures ?? [];
      const entries = Map.groupBy(figures, ({ origin }) => readOrigin(origin).characterId);
      const marks = conditionChanges.where(
        file,
        'id > ? AND id <= ? AND reason = ?',
        record.id,
        lastOldId(file),
        encounter?.name ?? '',
      );
      return [...entries].flatMap(([characterId, own]) => {
        const [figure] = own;
        if (characterId === null || !figure || !encounter) return [];
        const route = `/characters/${characterId}`;
        const death = marks.find(
          (mark) => mark.characterId === characterId && mark.level === 'dead' && mark.track === 'status',
        );
        if (death && statusOf(file, characterId) === 'dead' && own.every(({ status }) => status !== 'dead')) {
          const text = `${figure.name} is dead on their sheet, but was spared in ${encounter.name}. Strike out the death under Retcon.`;
          return {
            text,
            rowIds: [death.id],
            route: death.sessionId ? `/sessions/${death.sessionId}/retcon` : route,
          };
        }
        if (own.filter(({ origin, profile }) => origin === figure.origin && profile.entered).length < 2)
          return [];
        const text = `${figure.name} came back into ${encounter.name} without the wounds and spent rounds that they left it with. Look over their sheet.`;
        return { text, rowIds: [record.id, characterId], route };
      });
    });
}

/** The time on a fight's lines in the log is when it was finished. */
export function finishedInOldSessions(file: CampaignFile): Doubt[] {
  return file
    .all<{ id: Id; name: string; sessionId: Id; number: number; day: string }>(
      `SELECT fights.id, name, fights.sessionId, number, max(date(at)) AS day FROM fights
       JOIN encounters ON encounters.id = encounterId AND encounters.sessionId IS NULL
       JOIN sessions ON sessions.id = fights.sessionId AND NOT sessions.deleted
       JOIN log_lines ON log_lines.sessionId = sessions.id AND sourceId = fights.id AND log_lines.id <= ?
       WHERE NOT fights.deleted GROUP BY fights.id HAVING min(date(at)) > date(sessions.date, '+1 day')`,
      lastOldId(file),
    )
    .map(({ id, name, sessionId, number, day }) => ({
      text: `${name} was fought on ${day}, and counts in session ${number}, which was earlier. If that is wrong, amend its wounds under Retcon.`,
      rowIds: [id],
      route: `/sessions/${sessionId}/retcon`,
    }));
}
