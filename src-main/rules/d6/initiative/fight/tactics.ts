import type { FightRules } from '../../../encounter/fight-rules.ts';
import { nth, sideOf } from '../../../encounter/fight.ts';
import type { Random } from '../../../random.ts';
import {
  AVERAGE_DIE,
  averageOf,
  chooseTarget,
  COMMON_TACTICS,
  couldBeat,
  distance,
  keepingAway,
  nearestThreat,
  wantsToFlee,
} from '../../skirmish.ts';
import { isClose, RANGES } from '../weapons.ts';
import { canReload, lurkers, USUAL_COVER } from './actions.ts';
import { ACTION_GAP, canUse, reachOf } from './attack.ts';
import {
  INCAPACITATED,
  NEVER,
  type Action,
  type Fighter,
  type InitiativeFight,
  type Weapon,
} from './state.ts';
import { MEDIUM, rangeBand, SHORT } from './tables.ts';

export const tactics: FightRules['tactics'] = [
  {
    id: 'steady',
    name: 'Steady',
    summary:
      'Attacks one of the nearest enemies, dodges when that has a fair chance, and spends points and tokens to stay on their feet.',
  },
  {
    id: 'aggressive',
    name: 'Aggressive',
    summary: 'Closes the range, throws grenades, never dodges, and also spends points and tokens to hit.',
  },
  {
    id: 'cautious',
    name: 'Cautious',
    summary: 'Takes cover first, and holds one of two or more actions for a dodge.',
  },
  {
    id: 'stand-off',
    name: 'Stand-off',
    summary:
      'As Cautious, but holds fire for as long as the nearest enemies, in a stand-off too, hold theirs.',
  },
  ...COMMON_TACTICS,
];

/** A rough measure, in points of dice, of what a weapon can do to this target. */
function worth(weapon: Weapon, target: Fighter, metres: number, aggressive: boolean): number {
  const venom = weapon.venom && target.poisonedIn === NEVER ? averageOf(weapon.venom) / 2 : 0;
  const aim = averageOf(weapon.skill) - (isClose(weapon) ? 0 : nth(RANGES, rangeBand(metres)).modifier);
  return averageOf(weapon.damage) + venom + aim + (aggressive ? (weapon.targets - 1) * AVERAGE_DIE * 2 : 0);
}

/** The best weapon in reach that is loaded or can be, or −1. Nobody throws a grenade at their own feet. */
function bestWeapon(fight: InitiativeFight, fighter: Fighter, target: Fighter, aggressive: boolean): number {
  const { weapons } = fighter.profile;
  const metres = distance(fighter, target);
  let best = -1;
  let most = -Infinity;
  for (let at = 0; at < weapons.length; at++) {
    const weapon = nth(weapons, at);
    if (metres > reachOf(fighter, weapon) || (fighter.shotsLeft[at] === 0 && !canReload(fighter, at)))
      continue;
    if (
      !canUse(fight, fighter, weapon) ||
      (weapon.targets > 1 && metres <= SHORT / 2) ||
      (weapon.damage.dice === 0 && target.poisonedIn !== NEVER)
    )
      continue;
    const value = worth(weapon, target, metres, aggressive);
    if (value <= most) continue;
    most = value;
    best = at;
  }
  return best;
}

/** A Wild Die makes any shot worth taking, but not a charge at something that shrugs off their best blow. */
function canHurt(fighter: Fighter, target: Fighter): boolean {
  const { weapons } = fighter.profile;
  const resistance = averageOf(target.profile.resistance);
  for (let at = 0; at < weapons.length; at++) {
    const weapon = nth(weapons, at);
    const worthTrying = !isClose(weapon) || weapon.venom || couldBeat(weapon.damage, resistance);
    if (worthTrying && (fighter.shotsLeft[at] !== 0 || canReload(fighter, at))) return true;
  }
  return false;
}

function holdsFire(fight: InitiativeFight, fighter: Fighter): boolean {
  return (
    sideOf(fight, fighter).tactic === 'stand-off' &&
    fight.figures.every(({ side, shots }) => side !== fighter.side || shots === 0)
  );
}

export function decideAction(fight: InitiativeFight, fighter: Fighter, random: Random): Action {
  const { episode } = fighter;
  if (fighter.overboard) return { action: 'climb' };
  if (episode === 'flee' || (episode === 'none' && wantsToFlee(fight, fighter))) return { action: 'flee' };
  const tactic = episode === 'attack' ? 'aggressive' : sideOf(fight, fighter).tactic;
  const nearest = chooseTarget(fight, fighter, random, INCAPACITATED);
  if (fighter.wetGuns) return { action: 'dry', what: 'guns' };
  const wary = tactic === 'cautious' || tactic === 'stand-off';
  if (wary && fighter.cover === 0) return { action: 'cover', cover: USUAL_COVER };
  const threat = tactic === 'stand-off' ? nearestThreat(fight, fighter) : null;
  if (threat && holdsFire(fight, threat)) return { action: fight.count > 0 ? 'hold' : 'pass' };
  if (!nearest) return { action: lurkers(fight, fighter).length > 0 ? 'search' : 'pass' };
  // Someone who has snapped attacks whatever is nearest.
  const target =
    episode === 'attack' || canHurt(fighter, nearest)
      ? nearest
      : chooseTarget(fight, fighter, random, INCAPACITATED, (other) => canHurt(fighter, other));
  if (!target) return { action: keepingAway(fight, fighter) };
  if (wary && fighter.held === 0 && fighter.next > ACTION_GAP) return { action: 'hold' };
  const aggressive = tactic === 'aggressive';
  const weapon = bestWeapon(fight, fighter, target, aggressive);
  if (weapon < 0 || (aggressive && distance(fighter, target) > MEDIUM))
    return { action: 'close', target: target.who };
  if (fighter.shotsLeft[weapon] === 0) return { action: 'reload', weapon };
  return { action: 'attack', weapon, target: target.who, stun: false, extra: 0 };
}
