import { z } from 'zod';
import { id, name, override } from '#shared/fields.ts';
import { SUPPORT } from '#shared/support.ts';
import { chanceOf } from '#main/rules/dice/dice-rules.ts';
import { command, done, query } from '../endpoint.ts';
import { post } from '../ledger/ledger.ts';
import { missions } from '../missions/missions.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { allowanceOf, allowanceRules, isInPlay, settleAllowance, teamOf } from './allowance.ts';
import { issueStandardKit, kitTable } from './mission-kit.ts';
import { nextDifficulty, plead, pleaPool } from './pleading.ts';
import { pleasOf } from './pleas.ts';
import { rulingSessionId } from './requests.ts';

const onMission = z.strictObject({ missionId: id, sessionId: id.nullish() });

export const missionSupportHandlers = {
  'support/allowance': query({
    summary:
      'Gives a mission’s support allowance and who may still roll for more, or null in a game without one.',
    input: z.strictObject({ missionId: id }),
    run(file, { missionId }) {
      const { support, dice } = rulesOf(file);
      if (!support?.allowance) return null;
      const mission = missions.get(file, missionId);
      const { ratingId, inferred } = support.allowance.plea;
      const difficulty = nextDifficulty(file, missionId);
      const rolled = pleasOf(file, missionId);
      const pleaders = teamOf(file, mission)
        .filter(
          (member) => isInPlay(file, member) || rolled.some(({ characterId }) => characterId === member.id),
        )
        .map((member) => ({
          id: member.id,
          name: member.name,
          chance: chanceOf(dice, pleaPool(file, member), difficulty),
          rolled: rolled.findLast(({ characterId }) => characterId === member.id) ?? null,
        }));
      return {
        ...allowanceOf(file, mission),
        ended: mission.state === 'ended',
        plea: { rating: entryOf(file, 'ratings', ratingId).name, difficulty, inferred, pleaders },
      };
    },
  }),

  'support/plead': command({
    summary: 'One of a mission’s team rolls for one more support. Give `score` if real dice were rolled.',
    input: onMission.extend({ characterId: id, score: z.int().min(0).max(1000).optional(), override }),
    run(file, input) {
      const { id: rollId, title, result } = plead(file, input);
      const won = result.outcome === 'success';
      return done(`Roll ${title}: ${won ? 'one more' : 'no more'} support`, {
        rollId,
        won,
        score: result.score,
      });
    },
  }),

  'support/adjustAllowance': command({
    summary: 'Gives a mission more supports, or fewer, with a reason.',
    input: onMission.extend({ amount: z.int().min(-100).max(100), reason: name }),
    run(file, { missionId, ...adjustment }) {
      allowanceRules(file);
      const sessionId = rulingSessionId(file, adjustment.sessionId);
      settleAllowance(file, missionId, sessionId);
      post(file, { ...adjustment, sessionId, holderId: missionId, currency: SUPPORT, kind: 'adjustment' });
      return done(`Change the allowance for ${missions.get(file, missionId).name}`);
    },
  }),

  'support/kit': query({
    summary: 'Gives what each of a mission’s team has drawn against its kit, or null in a game without one.',
    input: z.strictObject({ missionId: id }),
    run: (file, { missionId }) => kitTable(file, missions.get(file, missionId)),
  }),

  'support/issueKit': command({
    summary: 'Issues the standard mission kit to the whole team, wherever they have drawn nothing else.',
    input: onMission,
    run(file, { missionId, sessionId }) {
      const mission = missions.get(file, missionId);
      issueStandardKit(file, mission, rulingSessionId(file, sessionId));
      return done(`Issue the standard kit for ${mission.name}`);
    },
  }),
};
