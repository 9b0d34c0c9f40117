import { NOBODY, nth, sideOf } from '../../../encounter/fight.ts';
import { Tally } from '../../../encounter/tally.ts';
import type { Random } from '../../../random.ts';
import {
  AVERAGE_DIE,
  averageOf,
  chooseTarget,
  distance,
  nearestThreat,
  wantsToFlee,
} from '../../skirmish.ts';
import { burstsOf, hitOf, isReady } from './attack.ts';
import { attackRoll, damageRoll, difficultyOf, resistRoll, strideOf } from './rolls.ts';
import {
  UNCOUNTED,
  type Attack,
  type Context,
  type Declaration,
  type Fighter,
  type SegmentsFight,
} from './state.ts';

export const USUAL_COVER = 5;
export const USUAL_DIFFICULTY = 15;
/** An attack whose average roll falls further short than this is a reason to get closer. */
const LONG_SHOT = -4;

const scratch = new Tally();

/** What a reload would put in the magazine. */
export function refill({ profile, fired }: Fighter, weapon: number): number {
  const { magazine, brought } = nth(profile.weapons, weapon);
  return brought === UNCOUNTED ? magazine : Math.min(magazine, brought - nth(fired, weapon));
}

export function canReload(fighter: Fighter, weapon: number): boolean {
  return !fighter.lost[weapon] && refill(fighter, weapon) > nth(fighter.loaded, weapon);
}

function share(value: number): number {
  return Math.min(1, Math.max(0.02, value));
}

/** How far the average attack roll is above the difficulty, or null when the attack cannot or should not be made. */
function marginOf(
  context: Context,
  fight: SegmentsFight,
  fighter: Fighter,
  attack: Attack,
  target: Fighter,
): number | null {
  const weapon = nth(fighter.profile.weapons, attack.weapon);
  const difficulty = difficultyOf(fight, fighter, weapon, target, 0);
  if (difficulty === null || distance(fighter, target) < weapon.blast * 2) return null;
  return averageOf(attackRoll(context, fighter, weapon, target, attack.bursts, scratch)) - difficulty;
}

/** A rough product of the chance to hit and the weight of the damage. */
function worth(context: Context, fighter: Fighter, attack: Attack, target: Fighter, margin: number): number {
  const weapon = nth(fighter.profile.weapons, attack.weapon);
  const hit = hitOf(fighter, attack, target);
  hit.falloff = weapon.scatters === 'always' ? (weapon.gearScale ? 3 : 1) : 0;
  const damage = averageOf(damageRoll(context, weapon, hit, target, scratch));
  const resistance = Math.max(AVERAGE_DIE, averageOf(resistRoll(context, weapon, hit, target, scratch)));
  const undodged = weapon.blast > 0 ? 0.55 + margin / 12 : 0.35 + margin / 24;
  return share(undodged) * share(damage / resistance / 2.5);
}

export function decidePlan(
  context: Context,
  fight: SegmentsFight,
  fighter: Fighter,
  random: Random,
): Declaration {
  const { tactic } = sideOf(fight, fighter);
  if (wantsToFlee(fight, fighter)) return { action: 'flee', times: 1, more: false };
  if (tactic === 'cautious' && fighter.cover === 0)
    return { action: 'cover', cover: USUAL_COVER, times: 1, more: false };
  const target = chooseTarget(fight, fighter, random);
  if (!target) {
    const unseen = nearestThreat(fight, fighter)?.status === 'active';
    return unseen
      ? { action: 'scan', target: NOBODY, difficulty: USUAL_DIFFICULTY, times: 1, more: false }
      : { action: 'pass', times: 1, more: false };
  }
  let best: (Attack & Declaration) | null = null;
  let bestMargin = 0;
  let most = 0;
  for (let weapon = 0; weapon < fighter.loaded.length; weapon++) {
    const ready = isReady(fighter, weapon);
    if (!ready && (fighter.loaded[weapon] !== 0 || !canReload(fighter, weapon))) continue;
    const bursts = burstsOf(fighter, weapon, tactic === 'cautious' ? 1 : Infinity);
    const attack = {
      action: 'attack' as const,
      weapon,
      target: target.who,
      bursts,
      extra: 0,
      arc: 0,
      times: 1,
      more: false,
    };
    const margin = marginOf(context, fight, fighter, attack, target);
    if (margin === null) continue;
    const value = worth(context, fighter, attack, target, margin) / (ready ? 1 : 2);
    if (value <= most) continue;
    most = value;
    best = attack;
    bestMargin = margin;
  }
  const range = best ? nth(fighter.profile.weapons, best.weapon).range : 0;
  const far =
    distance(fighter, target) > (tactic === 'aggressive' || bestMargin < LONG_SHOT ? range : Infinity);
  const mobile = strideOf(fight, fighter) > 0 && distance(fighter, target) > 0;
  if (mobile && (!best || (far && range > 0)))
    return { action: 'close', target: target.who, times: 1, more: false };
  if (!best) return { action: 'pass', times: 1, more: false };
  if (fighter.loaded[best.weapon] === 0)
    return { action: 'reload', weapon: best.weapon, times: 1, more: false };
  // Each further attack costs every roll a die, so it is declared only out of dice to spare.
  const spare = Math.floor(bestMargin / AVERAGE_DIE);
  const wanted =
    tactic === 'aggressive' ? Math.min(3, 1 + spare) : tactic !== 'cautious' && spare >= 2 ? 2 : 1;
  if (fighter.loaded[best.weapon] !== 1) best.times = Math.max(1, wanted);
  return best;
}
