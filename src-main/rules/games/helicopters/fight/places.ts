import type { Field } from '#shared/fight.ts';
import { figureField, placeField } from '../../../encounter/fields.ts';
import { around, squareName, TERRAIN } from './grid.ts';
import type { Sortie, Unit } from './state.ts';

/** Infantry have no Speed, and walk one square instead of firing. */
export function reachOf({ profile }: Unit): number {
  return profile.kind === 'infantry' ? 1 : profile.speed;
}

export function canStand({ profile: grid }: Sortie, unit: Unit, square: number): boolean {
  return unit.profile.airborne || square === unit.at || grid.terrain[square] !== TERRAIN.water;
}

/** Where it can end its move, with its own square first. */
export function destinations(fight: Sortie, unit: Unit): number[] {
  const others = around(fight.profile, unit.at, reachOf(unit)).filter(
    (square) => square !== unit.at && canStand(fight, unit, square),
  );
  return [unit.at, ...others];
}

export function squareField(
  fight: Sortie,
  id: string,
  name: string,
  squares: readonly number[],
  value?: number,
): Field {
  const choices = squares.map((square) => ({ value: square, name: squareName(fight.profile, square) }));
  return placeField(id, name, choices, value);
}

export function targetField(fight: Sortie, targets: readonly Unit[]): Field {
  return figureField(
    'target',
    'Target',
    targets,
    ({ name, at }) => `${name} (${squareName(fight.profile, at)})`,
  );
}
