import { z } from 'zod';
import type { Content } from '#shared/content/index.ts';
import { flat } from '#shared/dice/pool.ts';
import {
  stepsDown,
  type ConditionTrack,
  type DerivedValue,
  type Sheet,
  type SheetTable,
} from '#shared/sheet.ts';
import { dotted } from '#shared/wording.ts';
import type { Person } from '../../people.ts';
import {
  derivedNumber,
  derivedPool,
  featureLine,
  gearWith,
  heldFeatures,
  poolCell,
} from '../../plain-stats/sheet-lines.ts';
import { dice, statGroup } from '../../plain-stats/stats.ts';
import { check, effectOf } from './traits.ts';
import { attackPool, damagePool, warheadNotes, weaponNotes, weaponSchema } from './weapons.ts';

export const HIT_POINTS = 2;

export const wounds: ConditionTrack = {
  id: 'wounds',
  name: 'Wounds',
  levels: [
    { id: 'unhurt', name: 'Unhurt', effect: '' },
    { id: 'wounded', name: 'Wounded', effect: 'One hit point left.' },
    { id: 'down', name: 'Down', effect: 'No hit points left: a Physical roll decides whether they live.' },
  ],
};

const stat = z.int().min(0).max(100);
export const kitSchema = z.object({
  electronics: stat,
  agility: stat.default(0),
  sensors: stat.default(0),
  armour: stat.default(0),
});
type InfantryKit = z.infer<typeof kitSchema>;

export function hitPointsLost({ conditions }: Person): number {
  return stepsDown(wounds, conditions);
}

function onFoot(content: Content, person: Person, kit: InfantryKit): DerivedValue[] {
  const { build } = person;
  const roll = (label: string, ratingId: string, aid: string, count: number) =>
    check(content, build, { label, ratingId, plus: [dice(aid, count)], onFoot: true });
  const lost = hitPointsLost(person);
  return [
    derivedPool(
      'defence',
      roll('Defence on foot', 'wits', 'Combat Electronics', kit.electronics),
      'That Wits is the stat is our reading.',
    ),
    derivedPool('detection', roll('Detection on foot', 'perception', 'Sensors', kit.sensors)),
    derivedPool('move-under-fire', roll('Move under fire', 'physical', 'Agility', kit.agility)),
    derivedNumber('hit-points', 'Hit points', [
      flat('On foot', HIT_POINTS),
      ...(lost > 0 ? [flat('Wounds', -lost)] : []),
    ]),
    derivedNumber('armour', 'Armour', [flat('Kit', kit.armour)]),
  ];
}

function weaponTables(content: Content, { build, gear }: Person, sensors: number): SheetTable[] {
  const rows = gearWith(gear, weaponSchema).map(({ item, stats: weapon, roundsSpent }) => [
    { text: item.name },
    poolCell(attackPool(content, build, { name: item.name, weapon, sensors, onFoot: true })),
    poolCell(damagePool(item.name, weapon)),
    { text: item.magazine === null ? '' : `${Math.max(0, item.magazine - roundsSpent)} of ${item.magazine}` },
    { text: dotted([warheadNotes(weapon), weaponNotes(weapon, build)]) },
  ]);
  return rows.length > 0
    ? [{ title: 'Weapons on foot', columns: ['Weapon', 'Attack', 'Damage', 'Rounds', 'Notes'], rows }]
    : [];
}

export function sheet(content: Content, person: Person): Sheet {
  const { build } = person;
  const kit = gearWith(person.gear, kitSchema).find(({ worn }) => worn)?.stats;
  return {
    groups: [statGroup(content, build, (ratingId, label) => check(content, build, { label, ratingId }))],
    features: heldFeatures(content, build).map((held) =>
      featureLine(held, effectOf(held.feature).usesPerSession),
    ),
    derived: [
      derivedPool('initiative', check(content, build, { label: 'Initiative', ratingId: 'wits' })),
      ...(kit ? onFoot(content, person, kit) : []),
    ],
    tables: weaponTables(content, person, kit?.sensors ?? 0),
    warnings: [],
  };
}
