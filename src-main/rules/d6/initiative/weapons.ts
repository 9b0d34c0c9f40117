import { itemSchema, type Item } from '#shared/content/items.ts';
import { signed } from '#shared/dice/code.ts';
import { totalOf, type Pool } from '#shared/dice/pool.ts';
import type { SheetTable } from '#shared/sheet.ts';
import type { Gear, Person } from '../../people.ts';
import { baseOf, poolCell, poolOf, readCode } from '../pools.ts';
import { part, type D6Ruleset } from '../style.ts';
import { damageBonusOf } from './derived.ts';
import { effectsOf, statsOf, type WeaponStats } from './items.ts';

export const RANGES = [
  { name: 'Point blank', modifier: -5 },
  { name: 'Short', modifier: 0 },
  { name: 'Medium', modifier: 5 },
  { name: 'Long', modifier: 15 },
] as const;

const USUAL_SKILL = { firearm: 'firearms', thrown: 'throwing', melee: 'melee-weapons', natural: 'brawling' };

const unarmed: Gear = {
  item: itemSchema.parse({
    id: 'unarmed',
    name: 'Unarmed',
    category: '',
    stats: { weapon: { kind: 'natural', damage: '0' } },
  }),
  quantity: 1,
  worn: false,
  roundsSpent: 0,
};

export function isClose({ kind }: Pick<WeaponStats, 'kind'>): boolean {
  return kind === 'melee' || kind === 'natural';
}

/** The weapons that someone carries, and bare hands unless they have claws or teeth. */
export function weaponsOf(person: Person): (Gear & { weapon: WeaponStats })[] {
  const armed = (gear: Gear): (Gear & { weapon: WeaponStats })[] => {
    const { weapon } = statsOf(gear.item);
    return weapon ? [{ ...gear, weapon }] : [];
  };
  const carried = person.gear.flatMap(armed);
  return carried.some(({ weapon }) => weapon.kind === 'natural') ? carried : [...carried, ...armed(unarmed)];
}

function singular(name = ''): string {
  return name.trim().toLowerCase().replace(/s$/, '');
}

/** The weapon's skill, or a specialisation of it that fits: "Handguns" fits a Handgun. */
export function ratingFor(ruleset: D6Ruleset, { build }: Person, item: Item, weapon: WeaponStats): string {
  const skill = weapon.skill ?? part(ruleset, USUAL_SKILL[weapon.kind]);
  const fitting = [singular(item.name), singular(weapon.specialisation)];
  return (
    build.writeIns.find(({ parent, name }) => parent === skill && fitting.includes(singular(name)))?.id ??
    skill
  );
}

export function damageOf(ruleset: D6Ruleset, person: Person, item: Item, weapon: WeaponStats): Pool {
  const code = readCode(weapon.damage);
  const own = code.dice || code.pips ? [{ label: item.name, ...code }] : [];
  const byStrength = weapon.kind === 'melee' && ruleset.switches.meleeDamage !== 'bonus';
  const muscle = byStrength
    ? baseOf(ruleset, person.build, part(ruleset, 'strength'))
    : { label: 'Damage Bonus', ...totalOf(damageBonusOf(ruleset, person)) };
  return {
    label: `${item.name} damage`,
    mechanic: 'damage',
    modifiers: isClose(weapon) ? [muscle, ...own] : own,
  };
}

export function weaponTable(ruleset: D6Ruleset, person: Person): SheetTable {
  return {
    title: 'Weapons',
    columns: ['Weapon', 'Attack', 'Damage', ...RANGES.map(({ name }) => name)],
    rows: weaponsOf(person).map(({ item, quantity, weapon }) => {
      const notes = [...(quantity > 1 ? [`×${quantity}`] : []), ...effectsOf(item, weapon)].join(', ');
      const attack = poolOf(ruleset, person, ratingFor(ruleset, person, item, weapon));
      const damage = damageOf(ruleset, person, item, weapon);
      return [
        { text: item.name + (notes && ` (${notes})`) },
        poolCell({ ...attack, label: `${item.name} attack` }),
        damage.modifiers.length > 0 ? poolCell(damage) : { text: '' },
        ...RANGES.map(({ modifier }) => ({ text: isClose(weapon) ? '' : signed(modifier) })),
      ];
    }),
  };
}
