import { seededDie, type Die } from '../dice/die.ts';
import type { Thrown } from '../dice/mechanic.ts';
import type { Random } from '../random.ts';
import type { FightRules, Rolled, Spend } from './fight-rules.ts';
import type { Fight } from './fight.ts';
import { handlerOf, questionOf, step } from './step.ts';
import { Tally } from './tally.ts';

/** A boost that eases the difficulty counts as that much more rolled. */
export function withSpend(thrown: Thrown, spend: Spend | null): Rolled {
  if (!spend) return thrown;
  return { ...thrown, score: thrown.score + (spend.boost.effect === 'ease' ? spend.count : 0), spend };
}

/** Throws a pool that has had its boost added. */
export function throwTally(tally: Tally, spend: Spend | null, die: Die): Rolled {
  return withSpend(tally.mechanic.throw(tally, die), spend);
}

/** Plays a fight to its end, every side by its tactic. Returns how many pools were thrown. */
export function playOut(rules: FightRules, fight: Fight, random: Random): number {
  const die = seededDie(random);
  const tally = new Tally();
  let pools = 0;
  for (let task = questionOf(fight); task;) {
    const handler = handlerOf(rules, task);
    if (handler.type === 'choice') task = step(rules, fight, handler.decide(fight, task, random)).question;
    else if (handler.type === 'roll') {
      handler.pool(fight, task, tally);
      const spend = (tally.boostable && handler.spend?.(fight, task, tally)) || null;
      if (spend) tally.boost(spend.boost, spend.count);
      pools++;
      task = step(rules, fight, throwTally(tally, spend, die)).question;
    } else throw new RangeError(`"${task.kind}" asks nothing.`);
  }
  return pools;
}
