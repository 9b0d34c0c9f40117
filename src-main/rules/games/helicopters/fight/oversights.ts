import { sideOf } from '../../../encounter/fight.ts';
import { lacking } from '../../../encounter/oversights.ts';
import type { Sortie } from './state.ts';

export function oversights(fight: Sortie): string[] {
  const unarmed = fight.figures.filter(
    (unit) => unit.status === 'active' && sideOf(fight, unit).players && unit.profile.arms.length === 0,
  );
  return [
    ...lacking(
      unarmed.filter(({ profile }) => !profile.vehicle),
      'aircraft: build one under Vehicles, and choose its pilot',
    ),
    ...lacking(
      unarmed.filter(({ profile }) => profile.vehicle),
      'weapon fitted',
    ),
  ];
}
