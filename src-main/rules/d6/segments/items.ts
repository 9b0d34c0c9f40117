import { z } from 'zod';
import type { Item } from '#shared/content/items.ts';
import { formatCode } from '#shared/dice/code.ts';
import { key } from '#shared/fields.ts';
import { counted } from '#shared/wording.ts';
import type { EquipmentRules } from '../../equipment.ts';
import type { Ruleset } from '../../game.ts';
import { codeText, formatBonus, readCode, skillsOf } from '../pools.ts';

const metres = z.number().positive().max(100_000);

const weaponSchema = z.object({
  damage: codeText,
  /** Left out, it is the usual skill for a gun, a grenade or a blade. */
  skill: key.optional(),
  /** The effective range. A weapon without one is for melee, and adds Strength to its damage. */
  range: metres.optional(),
  rof: z.int().min(0).max(10).default(0),
  blast: metres.optional(),
  difficulty: z.int().min(1).max(100).default(10),
  cannotKill: z.boolean().default(false),
});
export type WeaponStats = z.infer<typeof weaponSchema>;

const statsSchema = z.object({
  weapon: weaponSchema.optional(),
  armour: z
    .object({ protection: codeText, covers: z.enum(['head', 'body', 'all']).default('body') })
    .optional(),
});

export function statsOf(item: Item): z.infer<typeof statsSchema> {
  return statsSchema.safeParse(item.stats).data ?? {};
}

/** An explosive with no magazine is thrown, and is gone afterwards. */
export function isThrown(item: Item, weapon: WeaponStats): boolean {
  return weapon.blast !== undefined && item.magazine === null;
}

function describe(item: Item): string {
  const { weapon, armour } = statsOf(item);
  const parts: (string | number | boolean | null | undefined)[] = [];
  if (weapon?.range) {
    parts.push(`${formatCode(readCode(weapon.damage))} damage`, `range ${weapon.range} m`);
    parts.push(weapon.blast && `blast ${weapon.blast} m`, weapon.rof && `ROF ${weapon.rof}`);
    parts.push(item.magazine && counted(item.magazine, 'round'));
  } else if (weapon) {
    parts.push(`Strength${formatBonus(readCode(weapon.damage))} damage`, `difficulty ${weapon.difficulty}`);
  }
  parts.push(weapon?.cannotKill && 'cannot kill');
  if (armour) {
    const bonus = formatBonus(readCode(armour.protection));
    const penalty = bonus.slice(1).replace(/^.+[+−].+$/, '($&)');
    parts.push(`${bonus} against damage`, `−${penalty} to Dexterity rolls`);
  }
  return parts.filter(Boolean).join(', ');
}

export function equipment(ruleset: Ruleset): EquipmentRules {
  return {
    statsSchema,
    describe,
    statFields: [
      { id: 'weapon.damage', name: 'Damage', kind: 'dice' },
      { id: 'weapon.range', name: 'Effective range (m)', kind: 'number' },
      { id: 'weapon.rof', name: 'Rate of fire', kind: 'number' },
      { id: 'weapon.blast', name: 'Blast (m)', kind: 'number' },
      { id: 'weapon.difficulty', name: 'Melee difficulty', kind: 'number' },
      { id: 'weapon.skill', name: 'Skill', kind: 'choice', choices: skillsOf(ruleset) },
      { id: 'weapon.cannotKill', name: 'Cannot kill', kind: 'flag' },
      { id: 'armour.protection', name: 'Protection', kind: 'dice' },
      {
        id: 'armour.covers',
        name: 'Covers',
        kind: 'choice',
        choices: [
          { id: 'body', name: 'Body' },
          { id: 'head', name: 'Head' },
          { id: 'all', name: 'Everything' },
        ],
      },
    ],
  };
}
