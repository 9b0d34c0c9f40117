import { z } from 'zod';
import { bonusSchema, grantSchema } from '#shared/awards.ts';
import { day, id, line, override, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Report } from '#shared/report.ts';
import type { Session } from '#shared/sessions.ts';
import { columnNames, columnSchema, type Column } from '#shared/wrap-up.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { awardBonus, awardEveryone } from '../awards/awards.ts';
import { characters } from '../characters/characters.ts';
import { asPlayedIn } from '../missions/late.ts';
import { missions } from '../missions/missions.ts';
import { following } from '../party/following.ts';
import { setPresence } from '../sessions/attendance.ts';
import { createSession, dateNotices, endSession } from '../sessions/schedule.ts';
import { sessions } from '../sessions/sessions.ts';
import { rehearsed } from '../standings/report.ts';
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
  return endSession(file, sessions.get(file, sessionId), date);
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

function recordCells(
  file: CampaignFile,
  input: WrapUp,
  session: Session,
  ...columns: Column[]
): CellProblem[] {
  return input.rows.flatMap(({ characterId, cells }) => {
    const row = { character: characters.get(file, characterId), session, override: input.override };
    return columns.flatMap((column) => (cells[column] ? recordCell(file, row, column, cells[column]) : []));
  });
}

interface Recorded {
  session: Session;
  problems: CellProblem[];
  notes: string[];
}

/** A sentence on each support that someone has called since the call with that id. */
function usesSince(file: CampaignFile, session: Session, mark: Id): string[] {
  const uses = supportCalls.where(file, 'id > ? ORDER BY id', mark).map(({ characterId, requestId }) => {
    const { what, missionId } = supportRequests.get(file, requestId);
    const other = missionId === session.missionId ? undefined : missions.live(file, missionId);
    return `${askerName(file, characterId)} uses ${what}${other ? `, as part of ${other.name}` : ''}`;
  });
  return [...Map.groupBy(uses, (use) => use)].map(([use, { length }]) =>
    length > 1 ? `${use} (${length} times).` : `${use}.`,
  );
}

/** Records a whole session. With any `problems`, the caller must take it all back. */
export function wrapUp(file: CampaignFile, input: WrapUp): Recorded {
  const mark = supportCalls.where(file, '1 ORDER BY id DESC LIMIT 1')[0]?.id ?? 0;
  const session = following(file, 'Attendance corrected at the wrap-up', () => {
    const { id } = wrappedSession(file, input);
    for (const { characterId, present } of input.rows)
      if (present !== undefined) setPresence(file, sessions.get(file, id), { characterId, present });
    return sessions.update(file, id, { title: input.title });
  });
  const problems = asPlayedIn(file, session, () => {
    // A vehicle fires before it is wrecked, the fallen earn nothing, and points are earned before they are spent.
    const inPlay = recordCells(file, input, session, 'ammunition', 'supports', 'wounds', 'losses');
    awardEveryone(file, session, input.everyone);
    for (const bonus of input.bonuses) awardBonus(file, session, bonus);
    return [...inPlay, ...recordCells(file, input, session, 'spent')];
  });
  return { session, problems, notes: usesSince(file, session, mark) };
}

/** What recording it would change, and the cells that cannot be read. */
export function previewWrapUp(file: CampaignFile, input: WrapUp): Report & Omit<Recorded, 'notes'> {
  let recorded!: Recorded;
  const report = rehearsed(file, () => (recorded = wrapUp(file, input)).notes);
  return { ...recorded, ...report, notes: [...dateNotices(recorded.session), ...report.notes] };
}
