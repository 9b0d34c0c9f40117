import { areEnemies, enemiesOf } from '../../../../encounter/fight.ts';
import type { Action } from '../actions.ts';
import { distance } from '../grid.ts';
import { targetsOf } from '../shots.ts';
import { isGroundVehicle, isSam, type Grant, type Sortie, type Unit } from '../state.ts';
import { canCall, isAvailable } from '../support/calls.ts';

/** Fire is never called this close to a friend, or on a square that already has some coming. */
const SAFE_DISTANCE = 2;

function isFair(fight: Sortie, caller: Unit, { at }: Unit): boolean {
  const near = (unit: Unit): boolean =>
    unit.status === 'active' &&
    !areEnemies(fight, caller, unit) &&
    distance(fight.profile, unit.at, at) < SAFE_DISTANCE;
  return !fight.figures.some(near) && !fight.calls.some(({ aim }) => aim === at);
}

function aimFor(
  fight: Sortie,
  caller: Unit,
  { supportId }: Grant,
  marks: Unit[],
): { variant?: string; at?: number } | null {
  const [mark] = marks;
  const vehicle = marks.find(isGroundVehicle);
  switch (supportId) {
    case 'jammer':
      return fight.calls.some(({ variant }) => variant === 'screen') ? null : { variant: 'screen' };
    case 'sead':
      return enemiesOf(fight, caller).some((unit) => isSam(unit) && !unit.radarLost) ? {} : null;
    case 'uav': {
      const sought = mark ?? enemiesOf(fight, caller)[0];
      return sought ? { at: sought.at } : null;
    }
    case 'artillery':
      if (!mark) return null;
      return {
        at: mark.at,
        variant: mark.profile.kind === 'infantry' || mark.profile.kind === 'soft vehicles' ? 'abif' : 'v2av',
      };
    case 'kinetic':
      return vehicle ? { at: vehicle.at } : null;
    case 'laser':
      return mark ? { at: mark.at, variant: 'area' } : null;
    case 'cas':
    case 'interdictor':
    case 'particle-beam':
      return mark ? { at: mark.at } : null;
    default:
      return null;
  }
}

/** Calls the first support that has a use now, on the square with the most known enemy hit points. */
export function decideCall(fight: Sortie, unit: Unit): Action | null {
  if (!canCall(fight, unit)) return null;
  const known = targetsOf(fight, unit).filter(
    (enemy) => !enemy.profile.airborne && isFair(fight, unit, enemy),
  );
  const weight = ({ at }: Unit): number =>
    known.reduce((sum, enemy) => sum + (enemy.at === at ? enemy.hp : 0), 0);
  const marks = known.toSorted((a, b) => weight(b) - weight(a));
  for (const [index, grant] of fight.grants.entries()) {
    const aim = isAvailable(fight, grant) && aimFor(fight, unit, grant, marks);
    if (aim) return { action: 'call', grant: index, variant: '', ...aim };
  }
  return null;
}
