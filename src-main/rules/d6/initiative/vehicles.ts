import { z } from 'zod';
import { formatPips, fromPips } from '#shared/dice/code.ts';
import { hasRating, ratingOf, weaponsOf } from '../../vehicles/machine.ts';
import { codeCell, codeRoll, combinedPool, plainVehicles } from '../../vehicles/plain.ts';
import type { VehicleRules } from '../../vehicles/vehicle-rules.ts';
import { part, type D6Ruleset } from '../style.ts';
import { WRECKED } from './fight/state.ts';

const gunSchema = z.object({ damage: z.int().catch(0) });

/** A vehicle is a resistance, a bonus to handling, and guns for its passengers. */
export function simpleVehicles(ruleset: D6Ruleset): VehicleRules {
  return {
    ...plainVehicles([
      { id: 'resistance', name: 'Resistance', kind: 'dice' },
      { id: 'manoeuvre', name: 'Manoeuvrability', kind: 'dice' },
      { id: 'passengers', name: 'Passengers', kind: 'number' },
    ]),
    pilot: { noun: 'Pilot', verb: 'pilots' },
    tracks: () => [
      {
        id: 'damaged',
        name: 'Damaged',
        effect: '−1D to Handling for each step (our ruling).',
        most: WRECKED - 1,
      },
    ],
    rolls(machine, { pilot }) {
      const rated = (label: string, id: string) => ({ label, ...fromPips(ratingOf(machine, id)) });
      const skill = z.string().catch(part(ruleset, 'driving')).parse(machine.model.stats.skill);
      const handling = combinedPool(pilot, skill, 'Handling', [
        ...(hasRating(machine, 'manoeuvre') ? [rated('Manoeuvrability', 'manoeuvre')] : []),
        ...(machine.damage.damaged ? [{ label: 'Damaged', dice: -machine.damage.damaged, pips: 0 }] : []),
      ]);
      const resistance = {
        label: 'Resist damage',
        mechanic: 'resistance',
        modifiers: [rated('Resistance', 'resistance')],
      };
      return [
        ...(handling ? [codeRoll('handling', handling)] : []),
        ...(hasRating(machine, 'resistance') ? [codeRoll('resist', resistance)] : []),
      ];
    },
    weaponColumns: ['Attack', 'Damage', 'Gunner'],
    // Passengers take the guns in order, since the pilot has their hands full.
    weaponCells(machine, mount, riders) {
      const { name, stats } = mount.fitting;
      const gunner = riders.at('passenger')[weaponsOf(machine).indexOf(mount)] ?? null;
      const attack = combinedPool(gunner, part(ruleset, 'firearms'), name, []);
      const damage = { label: name, ...fromPips(gunSchema.parse(stats).damage) };
      return [
        attack && gunner ? { ...codeCell(attack), rider: { id: gunner.id } } : { text: '' },
        codeCell({ label: `${name} damage`, mechanic: 'damage', modifiers: [damage] }),
        { text: gunner?.person.name ?? '' },
      ];
    },
    describe: ({ stats }) => `Damage ${formatPips(gunSchema.parse(stats).damage)}`,
    posts: (machine) => [
      { id: 'passenger', name: 'Passengers', places: ratingOf(machine, 'passengers'), templateId: null },
    ],
  };
}
