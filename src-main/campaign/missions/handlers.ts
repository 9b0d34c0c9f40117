import { z } from 'zod';
import { id, name, prose } from '#shared/fields.ts';
import { missionSchema, outcomeSchema, type Mission } from '#shared/missions.ts';
import { Refusal } from '#shared/refusal.ts';
import { characters } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { deleteCommand, editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { participants } from '../sessions/roster.ts';
import { openSession, sessions } from '../sessions/sessions.ts';
import { previewOf } from '../standings/report.ts';
import { endingInput, endingChoices, endMission } from './ending.ts';
import { outcomeOfLastFight } from './last-fight.ts';
import { currentMission, missions, planMission } from './missions.ts';
import { awardedFor, correctOutcome } from './outcome.ts';
import { startMission } from './starting.ts';

export const missionHandlers = {
  'missions/list': query({
    summary: 'Lists the missions, latest first.',
    input: z.strictObject({}),
    run: (file) =>
      file.all<Pick<Mission, 'id' | 'name' | 'state' | 'outcome'> & Record<'first' | 'last', number | null>>(
        `SELECT m.id, m.name, m.state, m.outcome, min(s.number) AS first, max(s.number) AS last
         FROM missions AS m LEFT JOIN sessions AS s ON s.missionId = m.id AND NOT s.deleted
         WHERE NOT m.deleted GROUP BY m.id ORDER BY m.id DESC`,
      ),
  }),

  'missions/get': query({
    summary: 'Gives a mission, with its sessions and everyone who could be on its team.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const mission = missions.get(file, id);
      const candidates = characters.where(
        file,
        `NOT draft AND (kind = 'pc' OR leaderId IN (SELECT id FROM characters WHERE kind = 'pc')
           OR id IN (SELECT value FROM json_each(?))) ORDER BY kind DESC, id`,
        JSON.stringify(mission.team),
      );
      return {
        ...mission,
        awarded: awardedFor(file, id),
        sessions: sessions
          .where(file, 'missionId = ? ORDER BY number', id)
          .map(({ id, number, title, date, state }) => ({ id, number, title, date, state })),
        candidates: candidates
          .map(({ id, name }) => ({ id, name, status: statusOf(file, id) }))
          .filter((candidate) => candidate.status === 'active' || mission.team.includes(candidate.id)),
      };
    },
  }),

  'missions/create': command({
    summary: 'Plans a mission. The whole party is its team by default.',
    input: z.strictObject({ name, briefing: prose.default(''), team: z.array(id).max(500).optional() }),
    run(file, input) {
      const mission = planMission(file, input);
      // As they would have, had they been planned after it.
      if (currentMission(file)?.id === mission.id) {
        for (const session of sessions.where(file, `state = 'planned' AND missionId IS NULL`))
          sessions.update(file, session.id, { missionId: mission.id });
      }
      return done(`Plan ${mission.name}`, mission);
    },
  }),

  'missions/edit': editCommand(
    missions,
    missionSchema.pick({ name: true, briefing: true, team: true }),
    (mission) => mission.name,
    (file, { id, team, leftOut }, before) => {
      const kept = team.filter((member) => before.team.includes(member));
      const added = participants(
        file,
        team.filter((member) => !kept.includes(member)),
      );
      const unticked =
        leftOut && [...new Set([...leftOut, ...before.team])].filter((each) => !team.includes(each));
      missions.update(file, id, { team: [...new Set(kept), ...added], leftOut: unticked });
    },
  ),

  'missions/start': command({
    summary: 'Sets a planned mission going. The open session joins it, unless it is part of another.',
    input: z.strictObject({ id }),
    showsFirst: true,
    run(file, { id }) {
      const mission = missions.get(file, id);
      if (mission.state !== 'planned') throw new Refusal(`${mission.name} has already begun.`);
      const session = openSession(file);
      if (session?.missionId === null) sessions.update(file, session.id, { missionId: id });
      return done(`Start ${mission.name}`, startMission(file, mission));
    },
  }),

  'missions/endingChoices': query({
    summary: 'Gives what the GM has to decide when a mission ends: who heals, and what is replaced.',
    input: z.strictObject({ id }),
    run: (file, { id }) => ({
      ...endingChoices(file, missions.get(file, id)),
      lastFight: outcomeOfLastFight(file, id),
    }),
  }),

  'missions/previewEnd': previewOf('ending a mission', endingInput, endMission),

  'missions/end': command({
    summary: 'Ends a mission: awards, recalled kit, repairs, healing, resupply and expired support.',
    input: endingInput,
    run: (file, input) => done(`End ${missions.get(file, input.id).name}`, endMission(file, input)),
  }),

  'missions/correctOutcome': command({
    summary: 'Corrects how a mission ended. The game’s awards follow, and what dice decided is kept.',
    input: z.strictObject({ id, outcome: outcomeSchema }),
    showsFirst: true,
    run(file, { id, outcome }) {
      const mission = missions.get(file, id);
      return {
        ...done(`Mark ${mission.name} as ${outcome}`),
        notices: correctOutcome(file, mission, outcome),
      };
    },
  }),

  'missions/delete': { ...deleteCommand(missions, (mission) => mission.name), showsFirst: true },
};
