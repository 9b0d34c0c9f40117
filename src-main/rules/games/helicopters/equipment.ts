import type { EquipmentRules } from '../../equipment.ts';
import { blankOr } from '../../plain-stats/item-stats.ts';
import { kitSchema } from './sheet.ts';
import { describeWarhead, weaponNotes, weaponSchema } from './weapons.ts';

export const helicopterEquipment: EquipmentRules = {
  statFields: [
    { id: 'damage', name: 'Weapon: damage', kind: 'number' },
    { id: 'ap', name: 'Weapon: AP', kind: 'number' },
    { id: 'burst', name: 'Weapon: burst', kind: 'flag' },
    { id: 'range', name: 'Weapon: range in squares', kind: 'number' },
    { id: 'guidance', name: 'Weapon: guidance', kind: 'number' },
    { id: 'suppression', name: 'Weapon: suppression', kind: 'number' },
    { id: 'electronics', name: 'Kit: Combat Electronics', kind: 'number' },
    { id: 'agility', name: 'Kit: Agility', kind: 'number' },
    { id: 'sensors', name: 'Kit: Sensors', kind: 'number' },
    { id: 'armour', name: 'Kit: Armour', kind: 'number' },
  ],
  statsSchema: blankOr(
    [weaponSchema, kitSchema],
    'need whole numbers, with damage for a weapon and Combat Electronics for kit',
  ),
  describe({ stats }) {
    const weapon = weaponSchema.safeParse(stats).data;
    if (weapon)
      return [`Damage ${weapon.warheads.map(describeWarhead).join(', ')}`, weaponNotes(weapon, null)]
        .filter(Boolean)
        .join('. ');
    const kit = kitSchema.safeParse(stats).data;
    return kit
      ? `Agility ${kit.agility}, Combat Electronics ${kit.electronics}, Sensors ${kit.sensors}, Armour ${kit.armour}`
      : '';
  },
};
