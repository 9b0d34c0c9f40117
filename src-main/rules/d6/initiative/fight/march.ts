import type { Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, NOBODY } from '../../../encounter/fight.ts';
import { endFight } from '../../../encounter/goals.ts';
import { averageOf, report } from '../../skirmish.ts';
import { namedSkill } from './feats.ts';
import { fighterOf, isOut, skillRoll } from './rolls.ts';
import {
  MARCH_DIFFICULTY,
  type Context,
  type Fighter,
  type InitiativeFight,
  type MarchTask,
} from './state.ts';

const HARDEST = 20;
const STRAIN = 3;
const RALLY_DIFFICULTY = 14;
const KM_AN_HOUR = 4;

function marchers({ figures }: InitiativeFight): Fighter[] {
  return figures.filter(({ side, status }) => side === 0 && status === 'active');
}

/** The first side marches. Its first hour needs no roll. */
export function beginHour(context: Context, fight: InitiativeFight): void {
  const party = marchers(fight);
  const leadership = (fighter: Fighter): number => averageOf(namedSkill(context, fighter, 'leadership'));
  const leader = party.toSorted((a, b) => leadership(b) - leadership(a))[0];
  if (!leader) return endFight(fight, [], 'nobody can march on');
  fight.agenda.push({ kind: 'hour', who: NOBODY });
  if (fight.round > 1)
    doNext(fight, [
      ...party.map(({ who }) => ({ kind: 'march' as const, who })),
      { kind: 'rally', who: leader.who },
    ]);
}

export function marchTasks(context: Context): Handlers<InitiativeFight, MarchTask> {
  return {
    march: {
      type: 'roll',
      skip: isOut,
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, fighter.profile.stamina, tally).against(fighter.marchDifficulty);
      },
      apply(fight, task, { score }) {
        const fighter = fighterOf(fight, task);
        fighter.flagging = score < fighter.marchDifficulty;
        if (!fighter.flagging) fighter.marchDifficulty = MARCH_DIFFICULTY;
      },
    },
    rally: {
      type: 'roll',
      skip: (fight, task) => isOut(fight, task) || !marchers(fight).some(({ flagging }) => flagging),
      pool(fight, task, tally) {
        const fighter = fighterOf(fight, task);
        skillRoll(context, fight, fighter, namedSkill(context, fighter, 'leadership'), tally).against(
          RALLY_DIFFICULTY,
        );
      },
      apply(fight, _, { score }) {
        if (score < RALLY_DIFFICULTY) return;
        for (const fighter of marchers(fight).filter(({ flagging }) => flagging)) {
          fighter.flagging = false;
          fighter.marchDifficulty = Math.min(HARDEST, fighter.marchDifficulty + STRAIN);
        }
      },
    },
    hour: {
      type: 'rule',
      apply(fight) {
        const slowed = marchers(fight).some(({ flagging }) => flagging);
        fight.marched += slowed ? KM_AN_HOUR / 2 : KM_AN_HOUR;
        report(fight, slowed ? 'trudged' : 'marched', NOBODY, NOBODY, fight.marched);
        if (fight.marched >= fight.toMarch) endFight(fight, [0], 'finished the march');
      },
    },
  };
}
