import type { Item } from '#shared/content/items.ts';
import { toPips, type DiceCode } from '#shared/dice/code.ts';
import type { Modifier, Pool } from '#shared/dice/pool.ts';
import { sumOf } from '#shared/numbers.ts';
import type { ConditionTrack, DerivedValue, SheetTable } from '#shared/sheet.ts';
import { counted } from '#shared/wording.ts';
import type { Gear, Person } from '../../people.ts';
import { attributeOf, baseOf, formatPool, poolCell, poolOf, readCode } from '../pools.ts';
import { part, type D6Ruleset } from '../style.ts';
import { isThrown, statsOf, type WeaponStats } from './items.ts';
import { BANDS, METRES_PER_DIE } from './ranges.ts';

export const woundTrack: ConditionTrack = {
  id: 'wounds',
  name: 'Wounds',
  levels: [
    { id: 'healthy', name: 'Healthy', effect: '' },
    {
      id: 'injured',
      name: 'Injured',
      effect: '−1D to every roll until properly treated. A second injury is critical.',
    },
    {
      id: 'critical',
      name: 'Critical',
      effect: '−1D and out of the fight until treated. Another injury means dying.',
    },
    {
      id: 'dying',
      name: 'Dying',
      effect: 'Roll 2D each round: dead on no more than the rounds spent dying.',
    },
  ],
};

function pipsIn(codes: DiceCode[]): number {
  return sumOf(codes, toPips);
}

/** The best helmet and the best vest stack. A whole suit stacks with nothing, so the better of the two counts. */
export function protectionOf(person: Person): Modifier[] {
  const worn = person.gear
    .flatMap(({ item, worn: isWorn }) => {
      const armour = isWorn ? statsOf(item).armour : undefined;
      return armour
        ? [{ covers: armour.covers, bonus: { label: item.name, ...readCode(armour.protection) } }]
        : [];
    })
    .sort((a, b) => toPips(b.bonus) - toPips(a.bonus));
  const best = (place: string): Modifier[] =>
    worn
      .filter(({ covers }) => covers === place)
      .slice(0, 1)
      .map(({ bonus }) => bonus);
  const pieces = [...best('body'), ...best('head')];
  return pipsIn(best('all')) > pipsIn(pieces) ? best('all') : pieces;
}

export function modifiers(ruleset: D6Ruleset, person: Person, ratingId: string): Modifier[] {
  const hampered = attributeOf(ruleset, person.build, ratingId) === part(ruleset, 'dexterity');
  const armour = hampered ? protectionOf(person) : [];
  const wound = woundTrack.levels.slice(1).find(({ id }) => id === person.conditions[woundTrack.id]);
  return [
    ...armour.map(({ label, dice, pips }) => ({ label, dice: 0 - dice, pips: 0 - pips })),
    ...(wound ? [{ label: wound.name, dice: -1, pips: 0 }] : []),
  ];
}

/** Neither damage nor the roll against it ever takes a penalty. */
export function resistanceOf(ruleset: D6Ruleset, person: Person): Pool {
  const stamina = baseOf(ruleset, person.build, part(ruleset, 'stamina'));
  return { label: 'Resist damage', mechanic: 'resistance', modifiers: [stamina, ...protectionOf(person)] };
}

export function damageOf(ruleset: D6Ruleset, person: Person, item: Item, weapon: WeaponStats): Pool {
  const strength = weapon.range ? [] : [baseOf(ruleset, person.build, part(ruleset, 'strength'))];
  return {
    label: `${item.name} damage`,
    mechanic: 'damage',
    modifiers: [{ label: item.name, ...readCode(weapon.damage) }, ...strength],
  };
}

export function skillFor(ruleset: D6Ruleset, item: Item, weapon: WeaponStats): string {
  return (
    weapon.skill ??
    part(ruleset, weapon.range ? (isThrown(item, weapon) ? 'grenade' : 'small-arms') : 'melee')
  );
}

export function derived(ruleset: D6Ruleset, person: Person): DerivedValue[] {
  const resistance = resistanceOf(ruleset, person);
  const { label, dice } = baseOf(ruleset, person.build, part(ruleset, 'dexterity'));
  const metres = dice * METRES_PER_DIE;
  const fixed = { printable: false, inferred: null };
  return [
    {
      ...fixed,
      id: 'resistance',
      name: 'Resists with',
      text: formatPool(resistance),
      modifiers: resistance.modifiers,
      pool: resistance,
    },
    {
      ...fixed,
      id: 'move',
      name: 'Move',
      text: `${metres} m`,
      modifiers: [{ label: `${METRES_PER_DIE} m for each die of ${label}`, dice: 0, pips: metres }],
      pool: null,
    },
  ];
}

function weaponNote({ item, quantity }: Gear, weapon: WeaponStats): string {
  const notes = [
    quantity > 1 && `×${quantity}`,
    item.magazine && counted(item.magazine, 'round'),
    weapon.rof && `ROF ${weapon.rof}`,
    weapon.blast && `blast ${weapon.blast} m`,
    !weapon.range && `difficulty ${weapon.difficulty}`,
    weapon.cannotKill && 'cannot kill',
  ].filter(Boolean);
  return notes.length > 0 ? ` (${notes.join(', ')})` : '';
}

export function weaponTable(ruleset: D6Ruleset, person: Person): SheetTable {
  return {
    title: 'Weapons',
    columns: ['Weapon', 'Attack', 'Damage', ...BANDS.map(({ name, difficulty }) => `${name} ${difficulty}`)],
    rows: person.gear.flatMap((gear) => {
      const { item } = gear;
      const { weapon } = statsOf(item);
      if (!weapon) return [];
      const attack = poolOf(ruleset, person, skillFor(ruleset, item, weapon));
      return [
        [
          { text: item.name + weaponNote(gear, weapon) },
          poolCell({ ...attack, label: `${item.name} attack` }),
          poolCell(damageOf(ruleset, person, item, weapon)),
          ...BANDS.map(({ reach }) => ({ text: weapon.range ? `${weapon.range * reach} m` : '' })),
        ],
      ];
    }),
  };
}
