import type { Content } from '#shared/content/index.ts';
import { counted } from '#shared/wording.ts';
import type { EquipmentRules } from '../../equipment.ts';
import { blankOr } from '../../plain-stats/item-stats.ts';
import { carryProblems, weaponSchema } from './roles.ts';
import { effectOf, suitSchema } from './sheet.ts';

export function smugglerEquipment(content: Content): EquipmentRules {
  return {
    statFields: [
      {
        id: 'kind',
        name: 'Kind of weapon',
        kind: 'choice',
        choices: [
          { id: 'side-arm', name: 'Side arm' },
          { id: 'heavy', name: 'Heavy side arm' },
          { id: 'axe', name: 'Axe' },
        ],
      },
      { id: 'techLevel', name: 'Tech level', kind: 'number' },
      { id: 'explosive', name: 'Explosive rounds', kind: 'flag' },
      { id: 'breachedBy', name: 'Hits to breach, for a suit', kind: 'number' },
    ],
    statsSchema: blankOr(
      [weaponSchema, suitSchema],
      'need whole numbers, with a kind for a weapon and hits to breach for a suit',
    ),
    describe({ stats }) {
      const weapon = weaponSchema.safeParse(stats).data;
      if (weapon) return (weapon.kind === 'axe' ? '' : `Tech level ${weapon.techLevel}. `) + effectOf(weapon);
      const suit = suitSchema.safeParse(stats).data;
      return suit ? `${counted(suit.breachedBy, 'hit')} to breach` : '';
    },
    carryProblems: (person) => carryProblems(content, person),
  };
}
