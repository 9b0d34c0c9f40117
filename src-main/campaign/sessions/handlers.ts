import { z } from 'zod';
import { day, id, line, prose, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { logLineSchema, sessionName, sessionSchema, type Session } from '#shared/sessions.ts';
import { awards } from '../awards/shares.ts';
import { holderOf } from '../characters/characters.ts';
import { restorable } from '../deleted/restorable.ts';
import { countQuery, deleteCommand, editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { missions } from '../missions/missions.ts';
import { scenesOf } from '../scenes/scenes.ts';
import { moveWithSession } from '../support/lapsing.ts';
import { setPresence } from './attendance.ts';
import { carriedOver } from './carried-over.ts';
import { addLogLine, logOf, recapFromLog } from './log.ts';
import { rosterOf } from './roster.ts';
import {
  activateMission,
  createSession,
  dateNotices,
  endSession,
  renumber,
  startSession,
} from './schedule.ts';
import { currentSession, logLines, plannedOrCurrent, sessions } from './sessions.ts';

type SessionSummary = Pick<Session, 'id' | 'number' | 'title' | 'date' | 'state' | 'missionId'> & {
  mission: string | null;
  /** The names of those who attended. */
  attended: string;
};

restorable({
  rows: sessions,
  nameOf: ({ title, date }) => title || `the session of ${date}`,
  after: renumber,
});

export const sessionHandlers = {
  'sessions/list': query({
    summary: 'Lists the sessions, latest first.',
    input: z.strictObject({}),
    run: (file) =>
      file.all<SessionSummary>(
        `SELECT s.id, s.number, s.title, s.date, s.state, m.id AS missionId, m.name AS mission,
           (SELECT coalesce(group_concat(c.name, ', '), '') FROM json_each(s.attendance) AS seat
            JOIN characters AS c ON c.id = seat.value WHERE NOT c.deleted) AS attended
         FROM sessions AS s LEFT JOIN missions AS m ON m.id = s.missionId AND NOT m.deleted
         WHERE NOT s.deleted ORDER BY s.number DESC`,
      ),
  }),

  'sessions/count': countQuery(sessions),

  'sessions/get': query({
    summary: 'Gives a session, with who was there and what was carried over into it.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const session = sessions.get(file, id);
      const neighbour = (step: number): Id | null =>
        file.get<{ id: Id }>(
          'SELECT id FROM sessions WHERE NOT deleted AND number = ?',
          session.number + step,
        )?.id ?? null;
      return {
        ...session,
        current: currentSession(file)?.id === id,
        previousId: neighbour(-1),
        nextId: neighbour(1),
        awarded:
          awards.where(file, 'sessionId = ? OR missionId = ? LIMIT 1', id, session.missionId).length > 0,
        hasScenes: scenesOf(file, id).length > 0,
        roster: rosterOf(file, session),
        carriedOver: carriedOver(file, session),
      };
    },
  }),

  'sessions/create': command({
    summary: 'Plans a session, opens one, or records one already played. The whole party attends by default.',
    input: z.strictObject({
      title: line.optional(),
      date: day.optional(),
      state: sessionSchema.shape.state.optional(),
      missionId: id.nullable().optional(),
      attendance: z.array(id).max(500).optional(),
    }),
    showsFirst: true,
    run(file, input) {
      const session = createSession(file, input);
      const verb = { planned: 'Plan', open: 'Start', played: 'Record' }[session.state];
      return { ...done(`${verb} session ${session.number}`, session), notices: dateNotices(session) };
    },
  }),

  'sessions/edit': {
    ...editCommand(
      sessions,
      sessionSchema.pick({
        title: true,
        date: true,
        worldDate: true,
        missionId: true,
        recap: true,
        recapShared: true,
      }),
      (session) => `session ${session.number}`,
      (file, session, before) => {
        if (session.date !== before.date) renumber(file);
        if (session.missionId === null || session.missionId === before.missionId) return;
        missions.get(file, session.missionId);
        activateMission(file, session);
      },
      (session, before, file) => [
        ...(session.date === before.date ? [] : dateNotices(session)),
        ...moveWithSession(file, session, before),
      ],
    ),
    showsFirstIf: (_: unknown, { changes }: { changes: object }): boolean =>
      'date' in changes || 'missionId' in changes,
  },

  'sessions/attend': command({
    summary: 'Marks a character present or absent. Their share of the session’s awards follows.',
    input: z.strictObject({ id, characterId: id, present: z.boolean() }),
    run(file, { id, ...seat }) {
      const session = sessions.get(file, id);
      const presence = seat.present ? 'present' : 'absent';
      setPresence(file, session, seat);
      return done(`Mark ${holderOf(file, seat.characterId).name} ${presence} at session ${session.number}`);
    },
  }),

  'sessions/start': command({
    summary: 'Opens a planned session, or reopens the latest one played.',
    input: z.strictObject({ id, date: day.optional() }),
    showsFirst: true,
    run(file, { id, date }) {
      const planned = sessions.get(file, id);
      const session = startSession(file, planned, date);
      const mission = missions.find(file, session.missionId)?.name ?? 'no mission';
      const moved =
        session.missionId === planned.missionId
          ? []
          : [`Its mission is over, so it is played for ${mission}.`];
      return {
        ...done(`Start session ${session.number}`, session),
        notices: [...(date ? dateNotices(session) : []), ...moved],
      };
    },
  }),

  'sessions/end': command({
    summary: 'Marks a session played.',
    input: z.strictObject({ id }),
    showsFirst: true,
    run(file, { id }) {
      const session = endSession(file, sessions.get(file, id));
      return done(`End session ${session.number}`, session);
    },
  }),

  'sessions/delete': command({
    summary: 'Deletes a session. What was awarded or bought in it stays, and counts in the session before.',
    input: z.strictObject({ id }),
    showsFirst: true,
    run(file, { id }) {
      const session = sessions.get(file, id);
      sessions.update(file, id, {
        deleted: true,
        state: session.state === 'open' ? 'played' : session.state,
      });
      renumber(file);
      return done(`Delete ${sessionName(session)}`);
    },
  }),

  'sessions/recapFromLog': command({
    summary: 'Adds the log to the end of a session’s recap. Lines that are not shared stay GM-only.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const session = sessions.get(file, id);
      const draft = recapFromLog(file, id);
      if (!draft) throw new Refusal('There is nothing in the log to start a recap from.');
      sessions.update(file, id, { recap: [session.recap.trimEnd(), draft].filter(Boolean).join('\n\n') });
      return done(`Start the recap of session ${session.number} from its log`);
    },
  }),

  'log/list': query({
    summary: 'Gives a session’s log, oldest line first.',
    input: z.strictObject({ sessionId: id }),
    run: (file, { sessionId }) => logOf(file, sessionId),
  }),

  'log/add': command({
    summary: 'Writes a line in a session’s log. It is GM-only unless shared.',
    input: z.strictObject({
      sessionId: id.optional(),
      text: prose.trim().min(1, 'cannot be empty'),
      shared: z.boolean().default(false),
    }),
    run(file, input) {
      const sessionId = plannedOrCurrent(file, input.sessionId);
      if (sessionId === null) throw new Refusal('There is no session to log this in. Start one first.');
      return done('Add a log line', addLogLine(file, sessionId, input.text, input.shared));
    },
  }),

  'log/edit': editCommand(
    logLines,
    logLineSchema.pick({ at: true, text: true, shared: true }),
    () => 'a log line',
  ),
  'log/delete': deleteCommand(logLines, () => 'a log line'),
};
