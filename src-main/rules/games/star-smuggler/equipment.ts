import { counted } from '#shared/wording.ts';
import type { EquipmentRules } from '../../equipment.ts';
import type { Ruleset } from '../../game.ts';
import { blankOr } from '../../plain-stats/item-stats.ts';
import { carryProblems, weaponSchema } from './roles.ts';
import { effectOf, hitsInARound, suitSchema } from './sheet.ts';

export function smugglerEquipment({ content, switches }: Ruleset): EquipmentRules {
  const rules1982 = switches.rules1982 === 'on';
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
      { id: 'breachedBy', name: 'Explosive hits to breach, for a suit', kind: 'number' },
    ],
    statsSchema: blankOr(
      [weaponSchema, suitSchema],
      'need whole numbers, with a kind for a weapon and hits to breach for a suit',
    ),
    describe({ stats }) {
      const weapon = weaponSchema.safeParse(stats).data;
      if (weapon) return (weapon.kind === 'axe' ? '' : `Tech level ${weapon.techLevel}. `) + effectOf(weapon);
      const suit = suitSchema.safeParse(stats).data;
      if (!suit) return '';
      const explosive = counted(rules1982 ? 1 : suit.breachedBy, 'explosive hit');
      return `Breached by ${hitsInARound(suit.breachedBy, rules1982)} hits in a round, or ${explosive}`;
    },
    carryProblems: (person) => carryProblems(content, person),
  };
}
