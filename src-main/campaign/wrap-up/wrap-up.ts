import { z } from 'zod';
import { bonusSchema, grantSchema } from '#shared/awards.ts';
import { day, dayOf, id, line, override, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import { columnNames, columnSchema, type Column } from '#shared/wrap-up.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { awardBonus, awardEveryone } from '../awards/awards.ts';
import { characters, playerCharacters } from '../characters/characters.ts';
import { missions } from '../missions/missions.ts';
import { setPresence } from '../sessions/attendance.ts';
import { createSession, endSession } from '../sessions/schedule.ts';
import { sessions } from '../sessions/sessions.ts';
import { reporting, type Report } from '../standings/report.ts';
import { askerName, supportCalls, supportRequests } from '../support/requests.ts';
import { recordables, type Row } from './columns.ts';
import { readCell } from './shorthand.ts';

/** A session that exists, or else a new one on that date. */
export const occasionInput = z.strictObject({ sessionId: id.optional(), date: day.optional() });

export const wrapUpInput = occasionInput.extend({
  title: line.optional(),
  everyone: z.array(grantSchema).max(50).default([]),
  bonuses: z.array(bonusSchema).max(500).default([]),
  rows: z
    .array(
      z.strictObject({
        characterId: id,
        present: z.boolean().optional(),
        cells: z.partialRecord(columnSchema, line).default({}),
      }),
    )
    .max(500)
    .default([]),
  override,
});
type WrapUp = z.infer<typeof wrapUpInput>;

/** The session to record in, which ends up played. */
export function wrappedSession(
  file: CampaignFile,
  { sessionId, date }: z.infer<typeof occasionInput>,
): Session {
  if (sessionId === undefined) return createSession(file, { state: 'played', date });
  const session = sessions.get(file, sessionId);
  const today = dayOf(new Date());
  return endSession(
    file,
    session,
    date ?? (session.state === 'planned' && session.date > today ? today : session.date),
  );
}

export interface CellProblem {
  characterId: Id;
  column: Column;
  message: string;
}

function recordCell(file: CampaignFile, row: Row, column: Column, text: string): CellProblem[] {
  try {
    for (const { option, count } of readCell(recordables[column](file, row), text)) option.record(count);
    return [];
  } catch (error) {
    // A rule's refusal is left to reach the GM as one, so that it can be overridden.
    if (!(error instanceof Refusal) || error.kind === 'rule') throw error;
    const message = `${row.character.name}, ${columnNames[column]}: ${error.message}`;
    return [{ characterId: row.character.id, column, message }];
  }
}

/** Records a whole session. With any `problems`, the caller must take it all back. */
export function wrapUp(
  file: CampaignFile,
  input: WrapUp,
): Report & { session: Session; problems: CellProblem[] } {
  const { id: sessionId } = wrappedSession(file, input);
  const session = (): Session => sessions.get(file, sessionId);
  sessions.update(file, sessionId, { title: input.title });
  const problems: CellProblem[] = [];
  function record(...columns: Column[]): void {
    for (const { characterId, cells } of input.rows) {
      const row = {
        character: characters.get(file, characterId),
        session: session(),
        override: input.override,
      };
      for (const column of columns)
        if (cells[column]) problems.push(...recordCell(file, row, column, cells[column]));
    }
  }
  const ids = [...playerCharacters(file).map((each) => each.id), ...input.rows.map((row) => row.characterId)];
  const mark = supportCalls.where(file, '1 ORDER BY id DESC LIMIT 1')[0]?.id ?? 0;
  const report = reporting(file, ids, () => {
    for (const { characterId, present } of input.rows) {
      if (present !== undefined && present !== session().attendance.includes(characterId))
        setPresence(file, session(), { characterId, present }, 'Attendance corrected at the wrap-up');
    }
    // A vehicle fires before it is wrecked, the fallen earn nothing, and points are earned before they are spent.
    record('ammunition', 'supports', 'wounds', 'losses');
    awardEveryone(file, session(), input.everyone);
    for (const bonus of input.bonuses) awardBonus(file, session(), bonus);
    record('spent');
    return supportCalls.where(file, 'id > ? ORDER BY id', mark).map(({ characterId, requestId }) => {
      const { what, missionId } = supportRequests.get(file, requestId);
      const other = missionId === session().missionId ? undefined : missions.live(file, missionId);
      return `${askerName(file, characterId)} uses ${what}${other ? `, as part of ${other.name}` : ''}.`;
    });
  });
  return { ...report, session: session(), problems };
}
