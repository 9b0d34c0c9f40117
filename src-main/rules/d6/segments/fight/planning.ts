import { NOBODY, nth, sideOf } from '../../../encounter/fight.ts';
import { Tally } from '../../../encounter/tally.ts';
import type { Random } from '../../../random.ts';
import {
  AVERAGE_DIE,
  averageOf,
  chooseTarget,
  couldBeat,
  distance,
  keepingAway,
  nearestThreat,
  wantsToFlee,
} from '../../skirmish.ts';
import { burstsOf, hitOf, isReady } from './attack.ts';
import { plainHit } from './damage.ts';
import {
  actionRoll,
  attackRoll,
  damageRoll,
  difficultyOf,
  evasionRoll,
  resistRoll,
  scaleOf,
  strideOf,
} from './rolls.ts';
import {
  ARMS_REACH,
  UNCOUNTED,
  type Attack,
  type Context,
  type Declaration,
  type Fighter,
  type SegmentsFight,
  type Weapon,
} from './state.ts';

export const USUAL_COVER = 5;
export const USUAL_DIFFICULTY = 15;
/** An attack that is worth less than this is a reason to get closer. */
const LONG_SHOT = 0.08;
/** A damaged Gear whose best attack averages less than this gives up. */
const CRIPPLED = 7;
/** Blades seldom get past an evasion, so after this round a damaged Gear with nothing better falls back. */
export const STALEMATE = 20;

const scratch = new Tally();

/** What a reload would put in the magazine. */
export function refill({ profile, fired }: Fighter, weapon: number): number {
  const { magazine, brought } = nth(profile.weapons, weapon);
  return brought === UNCOUNTED ? magazine : Math.min(magazine, brought - nth(fired, weapon));
}

export function canReload(fighter: Fighter, weapon: number): boolean {
  return !fighter.lost[weapon] && refill(fighter, weapon) > nth(fighter.loaded, weapon);
}

/** Only a person's weapon against a vehicle can be hopeless: any other hit at least has a chance to stun. */
function isHopeless(context: Context, fighter: Fighter, at: number, target: Fighter): boolean {
  const weapon = nth(fighter.profile.weapons, at);
  if (weapon.gearScale || !target.profile.gear) return false;
  const hit = plainHit(fighter.who, at);
  const resistance = averageOf(resistRoll(context, weapon, hit, target, scratch));
  return !couldBeat(damageRoll(context, weapon, hit, target, scratch), resistance);
}

function canHurt(context: Context, fighter: Fighter, target: Fighter): boolean {
  for (let at = 0; at < fighter.loaded.length; at++)
    if ((isReady(fighter, at) || canReload(fighter, at)) && !isHopeless(context, fighter, at, target))
      return true;
  return false;
}

/** A rough chance that a roll succeeds, from how far its average is above the difficulty. */
function likelihood(margin: number): number {
  return 0.5 + margin / (2 * Math.abs(margin) + 6);
}

/** A rough product of the chance to hit, past any dodge, and the weight of the damage. */
function worth(context: Context, fighter: Fighter, attack: Attack, target: Fighter, margin: number): number {
  const weapon = nth(fighter.profile.weapons, attack.weapon);
  const hit = hitOf(fighter, attack, target);
  hit.falloff = weapon.scatters === 'always' ? (weapon.gearScale ? 3 : 1) : 0;
  const damage = Math.max(AVERAGE_DIE / 2, averageOf(damageRoll(context, weapon, hit, target, scratch)));
  const resistance = Math.max(AVERAGE_DIE, averageOf(resistRoll(context, weapon, hit, target, scratch)));
  const dodge =
    weapon.blast > 0
      ? 0
      : Math.max(0, averageOf(evasionRoll(context, target, target.profile.dodge, scratch, 1)));
  return likelihood(margin - dodge / 2) * Math.min(1, damage / resistance / 2.5);
}

/** The best attack on a target, loaded or not, and how far its average roll is above the difficulty. */
function bestAttack(
  context: Context,
  fight: SegmentsFight,
  fighter: Fighter,
  target: Fighter,
  mostBursts: number,
  isCornered = false,
): { attack: Attack & Declaration; margin: number; value: number } | null {
  let best = null;
  for (let at = 0; at < fighter.loaded.length; at++) {
    const weapon = nth(fighter.profile.weapons, at);
    const ready = isReady(fighter, at);
    if (!ready && (fighter.loaded[at] !== 0 || !canReload(fighter, at))) continue;
    if (isCornered ? !ready || weapon.range === 0 : isHopeless(context, fighter, at, target)) continue;
    const difficulty = difficultyOf(fight, fighter, weapon, target, 0);
    // Nobody sets off a blast that would catch them too.
    if (difficulty === null || distance(fighter, target) < weapon.blast * 2) continue;
    const bursts = burstsOf(fighter, at, mostBursts);
    const attack = {
      action: 'attack' as const,
      weapon: at,
      target: target.who,
      bursts,
      extra: 0,
      arc: 0,
      times: 1,
      more: false,
    };
    const margin = averageOf(attackRoll(context, fighter, weapon, target, bursts, scratch)) - difficulty;
    const value = worth(context, fighter, attack, target, margin) / (ready ? 1 : 2);
    if (!best || value > best.value) best = { attack, margin, value };
  }
  return best;
}

function isCrippled(context: Context, fighter: Fighter): boolean {
  const { gear, weapons } = fighter.profile;
  if (!gear) return false;
  const isUseful = ({ skill, name }: Weapon, at: number): boolean =>
    (isReady(fighter, at) || canReload(fighter, at)) &&
    (fighter.dents === 0 || averageOf(actionRoll(context, fighter, skill, scratch, name)) >= CRIPPLED);
  return !weapons.some(isUseful);
}

export function decidePlan(
  context: Context,
  fight: SegmentsFight,
  fighter: Fighter,
  random: Random,
): Declaration {
  const { tactic } = sideOf(fight, fighter);
  const mobile = strideOf(fight, fighter) > 0;
  if (wantsToFlee(fight, fighter)) return { action: 'flee', times: 1, more: false };
  if (isCrippled(context, fighter)) return { action: 'surrender', times: 1, more: false };
  if (tactic === 'cautious' && fighter.cover === 0)
    return { action: 'cover', cover: USUAL_COVER, times: 1, more: false };
  const nearest = chooseTarget(fight, fighter, random);
  if (!nearest) {
    const unseen = nearestThreat(fight, fighter)?.status === 'active';
    return unseen
      ? { action: 'scan', target: NOBODY, difficulty: USUAL_DIFFICULTY, times: 1, more: false }
      : { action: 'pass', times: 1, more: false };
  }
  const target = canHurt(context, fighter, nearest)
    ? nearest
    : chooseTarget(fight, fighter, random, Infinity, (other) => canHurt(context, fighter, other));
  if (!target) {
    const action = mobile ? keepingAway(fight, fighter) : 'pass';
    // Whoever has to stay loses nothing by firing, and the vehicle may roll badly.
    const longShot = action === 'pass' ? bestAttack(context, fight, fighter, nearest, Infinity, true) : null;
    return longShot?.attack ?? { action, times: 1, more: false };
  }
  const best = bestAttack(context, fight, fighter, target, tactic === 'cautious' ? 1 : Infinity);
  const metres = distance(fighter, target);
  const atBlades =
    fighter.profile.gear && best && nth(fighter.profile.weapons, best.attack.weapon).range === 0;
  if (atBlades && mobile && fight.round > STALEMATE && fighter.dents > 0 && tactic !== 'aggressive')
    return { action: 'flee', times: 1, more: false };
  const tooFar =
    !best ||
    (best.value < LONG_SHOT && tactic !== 'cautious') ||
    (tactic === 'aggressive' && metres > nth(fighter.profile.weapons, best.attack.weapon).range);
  if (tooFar && mobile && metres > ARMS_REACH * scaleOf(fighter))
    return { action: 'close', target: target.who, times: 1, more: false };
  if (!best) return { action: 'pass', times: 1, more: false };
  const { attack, margin } = best;
  if (fighter.loaded[attack.weapon] === 0)
    return { action: 'reload', weapon: attack.weapon, times: 1, more: false };
  // Each further attack costs every roll a die, so it is declared only out of dice to spare.
  const spare = Math.floor(margin / AVERAGE_DIE);
  const wanted =
    tactic === 'aggressive' ? Math.min(3, 1 + spare) : tactic !== 'cautious' && spare >= 2 ? 2 : 1;
  if (fighter.loaded[attack.weapon] !== 1) attack.times = Math.max(1, wanted);
  return attack;
}
