import { z } from 'zod';
import type { Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import type { Pool } from '#shared/dice/pool.ts';
import { dice, statOf } from '../../plain-stats/stats.ts';
import { check } from './traits.ts';

export const KEYWORDS = {
  'anti-aircraft': 'Anti-Aircraft',
  'anti-missile': 'Anti-Missile',
  'air-to-air': 'Air to Air',
  direct: 'Direct fire',
  indirect: 'No line of sight needed',
  missile: 'Missile',
  glide: 'Glide',
  'high-speed': 'Half point defence',
  'sensor-seeking': 'Sensor Seeking',
} as const;

const count = z.int().min(0).max(100);

const warheadSchema = z.object({
  name: z.string().default(''),
  damage: count,
  ap: count.default(0),
  burst: z.boolean().default(false),
  ignoresCover: z.boolean().default(false),
  /** Replaces the weapon's. */
  countermeasures: count.optional(),
});
export type Warhead = z.infer<typeof warheadSchema>;

const launcherSchema = z.object({
  /** In squares. Left out, it reaches the whole map. */
  range: count.optional(),
  guidance: count.optional(),
  countermeasures: count.default(0),
  suppression: count.default(0),
  keywords: z.array(z.enum(Object.keys(KEYWORDS) as (keyof typeof KEYWORDS)[])).default([]),
  /** A door gun is aimed by hand, as an infantry weapon is. */
  doorGun: z.boolean().default(false),
});

/** A weapon, carried or mounted. One with a single kind of round gives its damage directly. */
export const weaponSchema = z.union([
  launcherSchema.extend({ warheads: z.array(warheadSchema).min(1) }),
  launcherSchema
    .extend(warheadSchema.pick({ damage: true, ap: true, burst: true }).shape)
    .transform(({ damage, ap, burst, ...launcher }) => ({
      ...launcher,
      warheads: [warheadSchema.parse({ damage, ap, burst })],
    })),
]);
export type Weapon = z.infer<typeof weaponSchema>;

/** What point defence must beat: half the firer's Wits, rounded up, plus countermeasures. */
export function missileValue(wits: number, weapon: Weapon, warhead: Warhead): number {
  return Math.ceil(wits / 2) + (warhead.countermeasures ?? weapon.countermeasures);
}

/** Guidance replaces Sensors. An unguided weapon aimed by hand takes Physical, and any other Wits. */
export function attackPool(
  content: Content,
  build: Build,
  shot: { name: string; weapon: Weapon; sensors: number; onFoot: boolean },
): Pool {
  const { name, weapon, sensors, onFoot } = shot;
  const byHand = (onFoot || weapon.doorGun) && weapon.guidance === undefined;
  const aid = weapon.guidance === undefined ? dice('Sensors', sensors) : dice('Guidance', weapon.guidance);
  return check(content, build, {
    label: name,
    ratingId: byHand ? 'physical' : 'wits',
    plus: [aid],
    onFoot,
    weapon: name,
  });
}

/** "Anti-Tank 6 AP 4". */
export function describeWarhead({ name, damage, ap, burst, ignoresCover }: Warhead): string {
  return [name, String(damage), ap > 0 && `AP ${ap}`, burst && 'burst', ignoresCover && 'no cover']
    .filter(Boolean)
    .join(' ');
}

/** The first warhead's dice. Each other warhead is a modifier to tick, and the margin and Armour are the GM's to add. */
export function damagePool(name: string, { warheads }: Weapon): Pool {
  const usual = warheads[0]?.damage ?? 0;
  const modifiers = warheads.map((warhead, at) =>
    at === 0
      ? dice(warhead.name || name, usual)
      : { ...dice(`Instead: ${describeWarhead(warhead)}`, warhead.damage - usual), off: true },
  );
  return { label: `${name} damage`, modifiers };
}

/** Nothing when a bare damage number says it all. */
export function warheadNotes({ warheads }: Weapon): string {
  return warheads.some(({ name, ap, burst }) => name || ap > 0 || burst)
    ? warheads.map(describeWarhead).join(', ')
    : '';
}

/** Range and keywords. A missile gives its value in the hands of this firer, or else its countermeasures. */
export function weaponNotes(weapon: Weapon, firer: Build | null): string {
  const missile = weapon.keywords.includes('missile');
  const values = weapon.warheads.map((warhead) =>
    missileValue(firer ? statOf(firer, 'wits') : 0, weapon, warhead),
  );
  const [usual] = values;
  const exceptions = weapon.warheads.flatMap(({ name }, at) =>
    values[at] === usual ? [] : [` (${name} ${values[at]})`],
  );
  return [
    weapon.range !== undefined && `Range ${weapon.range}`,
    ...weapon.keywords.filter((keyword) => keyword !== 'missile').map((keyword) => KEYWORDS[keyword]),
    !firer && weapon.guidance !== undefined && `Guidance ${weapon.guidance}`,
    missile && `${firer ? 'Missile value' : 'Countermeasures'} ${usual}${exceptions.join('')}`,
    weapon.suppression > 0 && `Suppression ${weapon.suppression}`,
  ]
    .filter(Boolean)
    .join(', ');
}
