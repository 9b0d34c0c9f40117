import { signed } from '#shared/dice/code.ts';
import { counted } from '#shared/wording.ts';
import type { EquipmentRules } from '../../equipment.ts';
import { blankOr } from '../../plain-stats/item-stats.ts';
import { gunSchema, handWeaponSchema } from './sheet.ts';

export const atzEquipment: EquipmentRules = {
  statFields: [
    { id: 'range', name: 'Range in inches', kind: 'number' },
    { id: 'shots', name: 'Shots', kind: 'number' },
    { id: 'melee', name: 'Extra melee dice', kind: 'number' },
  ],
  statsSchema: blankOr(
    [gunSchema, handWeaponSchema],
    'need a range for a gun, or whole melee dice for a hand weapon',
  ),
  describe({ stats }) {
    const gun = gunSchema.safeParse(stats).data;
    const hand = handWeaponSchema.safeParse(stats).data;
    return [
      gun && `Range ${gun.range}″, ${counted(gun.shots, 'shot')}`,
      hand && `Melee ${signed(hand.melee)}`,
    ]
      .filter(Boolean)
      .join(', ');
  },
};
