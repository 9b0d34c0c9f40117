import { z } from 'zod';
import type { Item } from '#shared/content/items.ts';
import { formatCode } from '#shared/dice/code.ts';
import { key, line } from '#shared/fields.ts';
import { counted } from '#shared/wording.ts';
import type { EquipmentRules } from '../../equipment.ts';
import type { Ruleset } from '../../game.ts';
import { codeText, formatBonus, readCode, skillsOf } from '../pools.ts';

const weaponSchema = z.object({
  /** A `melee` weapon adds Strength, and a `natural` one, such as a claw, the Damage Bonus. */
  kind: z.enum(['firearm', 'thrown', 'melee', 'natural']).default('firearm'),
  damage: codeText,
  /** Left out, it is the usual skill for the kind. */
  skill: key.optional(),
  /** The specialisation that fits it, besides one that bears its name. */
  specialisation: line.optional(),
  /** How many it catches. One that catches several is used up. */
  targets: z.int().min(1).max(20).default(1),
  /** Its damage is read as a stun attack's, at no extra difficulty. */
  stuns: z.boolean().default(false),
  /** The virulence of the venom that it carries. */
  venom: codeText.optional(),
});
export type WeaponStats = z.infer<typeof weaponSchema>;

const statsSchema = z.object({
  weapon: weaponSchema.optional(),
  /** One reload for any gun. */
  clip: z.boolean().optional(),
  /** `replaces`: the rating is the wearer's whole Damage Resistance, not an addition to it. */
  armour: z.object({ protection: codeText, replaces: z.boolean().default(false) }).optional(),
});

export function statsOf(item: Item): z.infer<typeof statsSchema> {
  return statsSchema.safeParse(item.stats).data ?? {};
}

export function effectsOf(item: Item, weapon: WeaponStats): string[] {
  return [
    item.magazine && counted(item.magazine, 'round'),
    weapon.targets > 1 && `catches ${weapon.targets}`,
    weapon.stuns && 'stuns',
    weapon.venom && `venom ${formatCode(readCode(weapon.venom))}`,
  ].filter((effect) => typeof effect === 'string');
}

function describe(item: Item): string {
  const { weapon, armour } = statsOf(item);
  const parts: string[] = [];
  if (weapon) {
    const code = readCode(weapon.damage);
    const bonus = code.dice || code.pips ? formatBonus(code) : '';
    const added = { firearm: '', thrown: '', melee: 'Strength', natural: 'Damage Bonus' }[weapon.kind];
    if (added || bonus) parts.push(added ? added + bonus : `${formatCode(code)} damage`);
    parts.push(...effectsOf(item, weapon));
  }
  if (armour) {
    const code = readCode(armour.protection);
    parts.push(`Damage Resistance ${armour.replaces ? formatCode(code) : formatBonus(code)}`);
  }
  return parts.join(', ');
}

export function equipment(ruleset: Ruleset): EquipmentRules {
  return {
    statsSchema,
    describe,
    statFields: [
      { id: 'weapon.damage', name: 'Damage', kind: 'dice' },
      {
        id: 'weapon.kind',
        name: 'Kind of weapon',
        kind: 'choice',
        choices: [
          { id: 'firearm', name: 'Firearm' },
          { id: 'thrown', name: 'Thrown' },
          { id: 'melee', name: 'Melee' },
          { id: 'natural', name: 'Claws or teeth' },
        ],
      },
      { id: 'weapon.skill', name: 'Skill', kind: 'choice', choices: skillsOf(ruleset) },
      { id: 'weapon.specialisation', name: 'Specialisation', kind: 'text' },
      { id: 'weapon.targets', name: 'Targets caught', kind: 'number' },
      { id: 'weapon.stuns', name: 'Stuns', kind: 'flag' },
      { id: 'weapon.venom', name: 'Venom', kind: 'dice' },
      { id: 'clip', name: 'Reloads a gun', kind: 'flag' },
      { id: 'armour.protection', name: 'Protection', kind: 'dice' },
      { id: 'armour.replaces', name: 'Replaces Damage Resistance', kind: 'flag' },
    ],
  };
}
