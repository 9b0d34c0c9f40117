import { z } from 'zod';
import type { Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import { formatAmount, MONEY, type Currency } from '#shared/currency.ts';
import { flat, type Pool } from '#shared/dice/pool.ts';
import type { ConditionTrack, DerivedValue, Sheet } from '#shared/sheet.ts';
import { counted } from '#shared/wording.ts';
import type { Person } from '../../people.ts';
import {
  derivedNumber,
  featureLine,
  gearWith,
  heldFeatures,
  poolCell,
} from '../../plain-stats/sheet-lines.ts';
import { statGroup, statOf, templateOf } from '../../plain-stats/stats.ts';
import { bestGun, carryProblems, roleOf, weaponSchema, weeklyPay, type Weapon } from './roles.ts';

export const MOST_ENDURANCE = 12;
/** Its unit ends in a space, or S0 would read as a word. */
export const secs: Currency = { id: MONEY, name: 'Money', unit: 'S ', kind: 'money' };

export const tracks: ConditionTrack[] = [
  {
    id: 'hits',
    name: 'Hits taken',
    counts: true,
    levels: Array.from({ length: MOST_ENDURANCE + 1 }, (_, hits) => ({
      id: String(hits),
      name: hits === 0 ? 'Unhurt' : counted(hits, 'hit'),
      effect: hits === 0 ? '' : `Endurance −${hits}.`,
    })),
  },
  {
    id: 'suit',
    name: 'Suit',
    levels: [
      { id: 'sound', name: 'Sound', effect: '' },
      {
        id: 'damaged',
        name: 'Suit damaged',
        effect: 'A military suit that the next explosive round will open.',
      },
      { id: 'breached', name: 'Suit breached', effect: 'No protection from vacuum.' },
    ],
  },
];

export const suitSchema = z.object({ breachedBy: z.int().min(1).max(20) });

/** The hits in one round, of any kind, that open a suit of this rating. One plain hit never does. */
export function hitsInARound(breachedBy: number, rules1982: boolean): number {
  return rules1982 ? breachedBy + 1 : Math.max(2, breachedBy);
}

function meleePool(label: string, build: Build): Pool {
  const mechanic = statOf(build, 'cunning') > 0 ? 'cunning' : 'melee';
  return { label, mechanic, modifiers: [flat('Hand-to-Hand', statOf(build, 'hand-to-hand'))] };
}

/** The target is Marksmanship plus the weapon's tech level. */
function attackPool(build: Build, label: string, weapon: Weapon): Pool {
  if (weapon.kind === 'axe') return meleePool(label, build);
  const modifiers = [
    flat('Marksmanship', statOf(build, 'marksmanship')),
    flat('Tech level', weapon.techLevel),
  ];
  return weapon.kind === 'heavy' ? { label, mechanic: 'heavy', modifiers } : { label, modifiers };
}

export function effectOf({ kind, explosive }: Weapon): string {
  if (kind === 'axe') return 'Disables, and opens any suit';
  const damage = kind === 'heavy' ? '2d6: 2–7 hits, 8+ disables' : '1 hit; a six is a critical';
  return explosive ? `${damage}; breaches suits` : damage;
}

function derived(content: Content, { build, gear, conditions }: Person): DerivedValue[] {
  const hits = Number(conditions.hits ?? 0);
  const endurance = statOf(build, 'endurance');
  const left = derivedNumber('endurance-left', 'Endurance left', [
    flat('Endurance', endurance),
    ...(hits > 0 ? [flat('Hits taken', -hits)] : []),
  ]);
  const state =
    hits > endurance ? 'Dead' : hits === endurance ? 'Down: needs a doctor' : `${left.text} of ${endurance}`;
  const suit = gearWith(gear, suitSchema).find(({ worn }) => worn);
  const spent = { damaged: 1, breached: suit?.stats.breachedBy }[conditions.suit ?? ''];
  const pay = weeklyPay(content, build);
  const values = [{ ...left, text: state }];
  if (suit) {
    const working = [flat(suit.item.name, suit.stats.breachedBy), ...(spent ? [flat('Damage', -spent)] : [])];
    values.push(derivedNumber('suit', 'Explosive hits to breach suit', working));
  }
  if (pay > 0) {
    const { inferred } = templateOf(content, build.templateId);
    values.push({ ...derivedNumber('pay', 'Weekly pay', [], inferred), text: formatAmount(secs, pay) });
  }
  return values;
}

export function sheet(content: Content, person: Person): Sheet {
  const { build, gear } = person;
  const weapons = gearWith(gear, weaponSchema);
  const gun = bestGun(content, person);

  function poolOf(id: string, name: string): Pool | null {
    if (id === 'hand-to-hand' || (id === 'cunning' && statOf(build, id) > 0)) return meleePool(name, build);
    if (id !== 'marksmanship') return null;
    return gun
      ? attackPool(build, gun.item.name, gun.stats)
      : { label: name, modifiers: [flat(name, statOf(build, id))] };
  }

  const rows = weapons.map(({ item, stats }) => [
    { text: item.name },
    poolCell(attackPool(build, item.name, stats)),
    { text: effectOf(stats) },
  ]);
  const fists = [
    { text: 'Bare hands' },
    poolCell(meleePool('Hand-to-Hand', build)),
    { text: roleOf(content, build).startsMelee ? '1 hit' : '1 hit; in self-defence only' },
  ];
  return {
    groups: [statGroup(content, build, poolOf)],
    features: heldFeatures(content, build).map((held) => featureLine(held)),
    derived: derived(content, person),
    tables: [{ title: 'Weapons', columns: ['Weapon', 'Target', 'On a hit'], rows: [...rows, fists] }],
    warnings: carryProblems(content, person),
  };
}
