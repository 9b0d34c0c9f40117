import type { FigureView } from '#shared/fight.ts';
import { inPurse } from '../../../encounter/fight.ts';
import { inCover, isJammed } from './checks.ts';
import { squareName } from './grid.ts';
import { troopsAboard } from './enlist.ts';
import { UNLIMITED, type Sortie, type Unit } from './state.ts';

export function describe(fight: Sortie, unit: Unit): Pick<FigureView, 'tags' | 'stats'> {
  const { profile, designation, manoeuvre, edge } = unit;
  const uncounted = profile.arms.filter(({ brought }) => brought === UNLIMITED).map(({ name }) => name);
  const tags = [
    unit.hidden && 'Hidden',
    inCover(fight, unit) && 'In cover',
    manoeuvre === 'evasive' && `Evasive +${edge}`,
    manoeuvre === 'gun-run' && `Gun Run +${edge}`,
    designation !== null && designation.through >= fight.round && `Designated +${designation.dice}`,
    unit.suppression > 0 && `Suppressed ${unit.suppression}`,
    unit.radarLost && 'No radar',
    unit.blackedOutThrough >= Math.max(1, fight.round) && 'No electronics',
    isJammed(fight, unit) && 'Jammed',
    troopsAboard(fight, unit).length > 0 && 'Troops aboard',
  ];
  return {
    tags: unit.status === 'active' ? tags.filter((tag) => tag !== false) : [],
    stats: [
      { name: 'At', text: squareName(fight.profile, unit.at) },
      { name: 'HP', text: `${unit.hp}/${profile.hp}` },
      { name: 'Armour', text: String(profile.armour) },
      ...profile.arms.flatMap(({ name, brought }, arm) =>
        brought === UNLIMITED ? [] : [{ name, text: String(unit.rounds[arm]) }],
      ),
      ...(uncounted.length > 0 ? [{ name: 'Fires', text: uncounted.join(', ') }] : []),
      ...(profile.purse.fate ? [{ name: 'Fate', text: String(inPurse(unit, 'fate')) }] : []),
    ],
  };
}
