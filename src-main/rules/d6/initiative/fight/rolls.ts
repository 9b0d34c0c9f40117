import type { Spend } from '../../../encounter/fight-rules.ts';
import { inPurse, nth, type Task } from '../../../encounter/fight.ts';
import type { Tally } from '../../../encounter/tally.ts';
import { AVERAGE_DIE, averageOf } from '../../skirmish.ts';
import { stressTrack, WOUNDS } from '../conditions.ts';
import {
  INCAPACITATED,
  MORTAL,
  NEVER,
  type Context,
  type Fighter,
  type InitiativeFight,
  type Skill,
} from './state.ts';
import { venomStage } from './tables.ts';

/** A tactic never puts more points than this on one roll. */
const MOST_POINTS = 3;

export function fighterOf(fight: InitiativeFight, { who }: Task): Fighter {
  return nth(fight.figures, who);
}

export function isOut(fight: InitiativeFight, task: Task): boolean {
  return fighterOf(fight, task).status !== 'active';
}

export function venomOf({ round }: InitiativeFight, { poisonedIn }: Fighter): ReturnType<typeof venomStage> {
  return poisonedIn === NEVER ? 'none' : venomStage(round - poisonedIn);
}

export function isStunned(fight: InitiativeFight, fighter: Fighter): boolean {
  return fighter.stunnedUntil >= fight.round || venomOf(fight, fighter) === 'severe';
}

export function isLeaderless(fight: InitiativeFight, { side }: Fighter): boolean {
  return (
    fight.hasLeaders &&
    fight.figures.some(
      (other) =>
        other.side === side && other.profile.leader && (other.status === 'down' || other.status === 'dead'),
    )
  );
}

/** A skill roll with everything that weighs on the fighter. */
export function skillRoll(
  context: Context,
  fight: InitiativeFight,
  fighter: Fighter,
  skill: Skill,
  tally: Tally,
  label = skill.label,
): Tally {
  tally.start(label, context.skill, skill).mayBoost();
  const venom = venomOf(fight, fighter);
  if (isStunned(fight, fighter)) tally.halve('Stunned');
  const level = venom === 'acute' ? Math.max(fighter.wound, INCAPACITATED) : fighter.wound;
  if (level > 0) {
    const { name, penalty } = nth(WOUNDS, Math.min(level, MORTAL));
    tally.add(name, -penalty);
  }
  if (skill.shakenAt > 0 && fighter.stress >= skill.shakenAt)
    tally.add(nth(stressTrack.levels, fighter.stress).name, -1);
  if (skill.untrained) tally.add('Untrained', -1);
  if (venom === 'light') tally.add('Venom', -1);
  if (isLeaderless(fight, fighter)) tally.add('Leader down', -1);
  return tally;
}

/** The fewest points that make the roll as likely as not, or else a token that doubles it. */
export function spendToReach({ ruleset }: Context, fighter: Fighter, tally: Tally): Spend | null {
  const short = (tally.difficulty ?? 0) - averageOf(tally);
  if (short <= 0) return null;
  for (const boost of ruleset.dice.boosts) {
    const most = Math.min(inPurse(fighter, boost.currency), boost.limit ?? MOST_POINTS, MOST_POINTS);
    const count = Math.ceil(short / AVERAGE_DIE);
    if (boost.effect === 'die' && count <= most) return { boost, count };
    if (boost.effect === 'double' && most > 0 && count <= tally.dice) return { boost, count: 1 };
  }
  return null;
}
