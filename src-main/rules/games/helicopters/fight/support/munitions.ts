import type { Modifier } from '#shared/dice/pool.ts';
import { areEnemies, nth, NOBODY } from '../../../../encounter/fight.ts';
import { dice } from '../../../../plain-stats/stats.ts';
import { weaponSchema, type Warhead, type Weapon } from '../../weapons.ts';
import { inSight, nearestEdge } from '../grid.ts';
import { LARGEST_VOLLEY } from '../launchers.ts';
import { isTarget, newStrike, shotOf, victimsOf } from '../shots.ts';
import {
  isGroundVehicle,
  unitAt,
  type Call,
  type Context,
  type Sortie,
  type Strike,
  type Unit,
} from '../state.ts';
import { isOnStation } from './calls.ts';

const CAS_DICE = 4;
const JAVELIN = weaponSchema.parse({
  damage: 20,
  ap: 6,
  guidance: 3,
  countermeasures: 4,
  keywords: ['missile'],
});
/** By the store that each comes from. The first never runs out. */
const CAS_ATTACKS = Object.entries({
  '': { damage: 8 },
  heavy: { damage: 10 },
  burst: { damage: 8, burst: true },
  piercing: { damage: 6, ap: 5 },
}).map(([store, stats]) => ({ store, weapon: weaponSchema.parse(stats) }));

/** Something that a support can be told to fire at one target. */
interface Munition {
  weapon: Weapon;
  warhead: Warhead;
  store: string;
  count: number;
}

const launchers = new WeakMap<object, Weapon | undefined>();

/** Support fires the campaign's own missiles, so a GM's changes to them apply. */
function launcher({ content }: Context, fittingId: string): Weapon | undefined {
  const stats = content.fittings.get(fittingId)?.stats;
  if (stats && !launchers.has(stats)) launchers.set(stats, weaponSchema.safeParse(stats).data);
  return stats && launchers.get(stats);
}

function loads(weapon: Weapon | undefined, store: string, count: number): Munition[] {
  return weapon?.warheads.map((warhead) => ({ weapon, warhead, store, count })) ?? [];
}

export function munitionsOf(context: Context, fight: Sortie, { supportId, grant }: Call): Munition[] {
  const { stores } = nth(fight.grants, grant);
  let all = loads(JAVELIN, '', 1);
  if (supportId === 'cas') all = CAS_ATTACKS.flatMap(({ store, weapon }) => loads(weapon, store, 1));
  if (supportId === 'uav') all = loads(launcher(context, 'brilliant'), 'brilliant', 1);
  if (supportId === 'interdictor') all = loads(launcher(context, 'heavy-missile'), '', LARGEST_VOLLEY);
  return all.filter(({ store }) => !store || (stores[store] ?? 0) > 0);
}

export function hasUav({ grants }: Sortie): boolean {
  return grants.some((grant) => grant.supportId === 'uav' && isOnStation(grant));
}

export function friendsWatching(fight: Sortie, caller: Unit, square: number): Unit[] {
  return fight.figures.filter(
    (unit) =>
      unit.status === 'active' && !areEnemies(fight, caller, unit) && inSight(fight.profile, unit.at, square),
  );
}

/** Interdictor missiles find whatever is in their square. Javelins need a vehicle or building that someone can see. */
export function marksOf(fight: Sortie, call: Call): Unit[] {
  const caller = unitAt(fight, call.by);
  return fight.figures.filter((unit) => {
    if (!call.squares.includes(unit.at)) return false;
    if (call.supportId === 'interdictor') return unit.status === 'active' && areEnemies(fight, caller, unit);
    if (!isTarget(fight, caller, unit)) return false;
    if (call.supportId !== 'kinetic') return true;
    return isGroundVehicle(unit) && (hasUav(fight) || friendsWatching(fight, caller, unit.at).length > 0);
  });
}

function poolOf(fight: Sortie, call: Call, { guidance = 0 }: Weapon): Modifier[] {
  const caller = unitAt(fight, call.by);
  const { wits, charisma } = caller.profile.stats;
  if (call.supportId === 'cas') return [...charisma, dice(call.name, CAS_DICE)];
  const unguided =
    call.supportId === 'interdictor' &&
    !friendsWatching(fight, caller, call.aim).some(({ profile }) => profile.airborne);
  return [...(unguided ? [] : wits), dice('Guidance', guidance)];
}

/** All but an interdictor's missiles come straight down, and so cross one square. */
export function munitionStrike(
  fight: Sortie,
  call: Call,
  { weapon, warhead, count }: Munition,
  target: Unit,
): Strike {
  const caller = unitAt(fight, call.by);
  const shots = [shotOf(weapon, warhead, caller.profile.wits, NOBODY, count)];
  const strike = newStrike(
    caller,
    call.name,
    poolOf(fight, call, weapon),
    victimsOf(fight, caller, target, shots),
    shots,
  );
  strike.from = call.supportId === 'interdictor' ? nearestEdge(fight.profile, target.at) : target.at;
  return strike;
}
