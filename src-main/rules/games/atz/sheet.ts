import { z } from 'zod';
import type { Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import { flat, type Modifier, type Pool } from '#shared/dice/pool.ts';
import type { ConditionTrack, DerivedValue, Sheet } from '#shared/sheet.ts';
import type { Person } from '../../people.ts';
import {
  derivedNumber,
  derivedPool,
  featureLine,
  gearWith,
  heldFeatures,
  sizeOf,
} from '../../plain-stats/sheet-lines.ts';
import { dice, statGroup, statOf, templateOf } from '../../plain-stats/stats.ts';

export const STAND_IN = 'The scenario leaves this to the core book, so the rule is our stand-in.';
export const MOVE = { living: 8, zombie: 6 };
export const ZOMBIE_MELEE_DICE = 2;
/** What a die plus REP must reach. */
export const TO_HIT = { open: 8, fastMove: 9, cover: 10 };

export const tracks: ConditionTrack[] = [
  {
    id: 'wounds',
    name: 'Wounds',
    levels: [
      { id: 'unhurt', name: 'Unhurt', effect: '' },
      { id: 'light', name: 'Lightly wounded', effect: 'Cannot fast move.' },
      { id: 'out', name: 'Out of the fight', effect: 'Cannot act, and must be carried.' },
    ],
  },
  {
    id: 'infection',
    name: 'Infection',
    levels: [
      { id: 'clear', name: 'Clear', effect: '' },
      { id: 'infected', name: 'Infected', effect: 'Each turn, dies on a 1; then each turn, rises on 1–3.' },
    ],
  },
];

export const gunSchema = z.object({ range: z.number().min(0), shots: z.int().min(1).default(1) });
export const handWeaponSchema = z.object({ melee: z.int().min(-10).max(10) });
export const skillSchema = z.object({ melee: z.int().catch(0), move: z.int().catch(0) });

export function isZombie(content: Content, build: Build): boolean {
  return templateOf(content, build.templateId).stats.zombie === true;
}

function skillEffects(content: Content, build: Build, on: 'melee' | 'move', as: typeof dice): Modifier[] {
  return heldFeatures(content, build)
    .map(({ name, feature }) => as(name, skillSchema.parse(feature.stats)[on]))
    .filter((modifier) => modifier.dice + modifier.pips !== 0);
}

function successes(label: string, modifiers: Modifier[]): Pool {
  return { label, mechanic: 'successes', modifiers };
}

/** Two dice, each passing at or under REP. */
function repTest(label: string, build: Build): Pool {
  return { label, modifiers: [flat('REP', statOf(build, 'rep'))] };
}

/** The face that a shot needs, and its roll. A harder target takes from the total. */
function shot(gun: string, rep: number, total: number): { text: string; pool: Pool } {
  const face = Math.max(1, total - rep);
  const harder =
    total > TO_HIT.open
      ? [flat(total === TO_HIT.cover ? 'In cover' : 'Fast moving', TO_HIT.open - total)]
      : [];
  return {
    text: face > 6 ? 'no hit' : `${face}+`,
    pool: { label: gun, mechanic: 'shot', modifiers: [dice('One shot', 1), flat('REP', rep), ...harder] },
  };
}

function derived(content: Content, { build, gear }: Person): DerivedValue[] {
  const zombie = isZombie(content, build);
  const rep = dice('REP', statOf(build, 'rep'));
  const [weapon] = gearWith(gear, handWeaponSchema).toSorted((a, b) => b.stats.melee - a.stats.melee);
  const move = [
    flat('Base', zombie ? MOVE.zombie : MOVE.living),
    ...skillEffects(content, build, 'move', flat),
  ];
  const melee = successes('Melee', [
    zombie ? dice('Zombie', ZOMBIE_MELEE_DICE) : rep,
    ...(weapon ? [dice(weapon.item.name, weapon.stats.melee)] : []),
    ...skillEffects(content, build, 'melee', dice),
    { ...dice('A second foe', -1), off: true },
  ]);
  const values = [
    { ...derivedNumber('move', 'Move', move, STAND_IN), text: `${sizeOf(move)}″` },
    derivedPool('melee', melee, STAND_IN),
  ];
  if (zombie) return values;
  const talks = successes('Drop Your Weapon', [
    rep,
    ...(build.templateId === 'resistant' ? [dice('Resistant', 2)] : []),
    ...(build.templateId === 'collabo' ? [{ ...dice('A collabo has been subdued', -1), off: true }] : []),
    { ...dice('One more armed figure than the other side', 1), off: true },
  ]);
  return [
    ...values,
    derivedPool('in-sight', successes('In Sight', [rep]), STAND_IN),
    derivedPool('talks', talks),
  ];
}

export function sheet(content: Content, person: Person): Sheet {
  const { build } = person;
  const rows = gearWith(person.gear, gunSchema).map(({ item, stats }) => [
    { text: item.name },
    { text: `${stats.range}″` },
    { text: String(stats.shots) },
    ...Object.values(TO_HIT).map((total) => shot(item.name, statOf(build, 'rep'), total)),
  ]);
  const columns = ['Gun', 'Range', 'Shots', 'In the open', 'Fast moving', 'In cover'];
  return {
    groups: [
      statGroup(content, build, (id, name) =>
        id === 'rep' ? repTest(name, build) : successes(name, [dice(name, statOf(build, id))]),
      ),
    ],
    features: heldFeatures(content, build).map((held) => featureLine(held)),
    derived: derived(content, person),
    tables: rows.length > 0 ? [{ title: 'Guns (stand-in rules)', columns, rows }] : [],
    warnings: [],
  };
}
