import { z } from 'zod';
import type { Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import type { Item } from '#shared/content/items.ts';
import type { Person } from '../../people.ts';
import { gearWith } from '../../plain-stats/sheet-lines.ts';
import { statOf, templateOf } from '../../plain-stats/stats.ts';

export const KINDS = { 'side-arm': 'a side arm', heavy: 'a heavy side arm', axe: 'an axe' } as const;
const kind = z.enum(Object.keys(KINDS) as (keyof typeof KINDS)[]);

export const weaponSchema = z.object({
  kind,
  techLevel: z.int().min(0).max(20).default(1),
  explosive: z.boolean().default(false),
});
export type Weapon = z.infer<typeof weaponSchema>;

const roleSchema = z.object({
  carries: z.array(kind).catch(['side-arm']),
  startsMelee: z.boolean().catch(true),
  /** A week's wages, in hundredths. */
  pay: z.int().min(0).catch(0),
  /** The ratings that are rolled on hiring: a die plus a number, with a floor. */
  hiring: z.record(z.string(), z.object({ plus: z.int(), min: z.int() })).catch({}),
});

export function roleOf(content: Content, build: Build): z.infer<typeof roleSchema> {
  return roleSchema.parse(templateOf(content, build.templateId).stats);
}

/** In hundredths. */
export function weeklyPay(content: Content, build: Build): number {
  return roleOf(content, build).pay;
}

/** Why this person may not use the item, or null when they may. */
export function carryProblem(content: Content, { name, build }: Person, item: Item): string | null {
  const weapon = weaponSchema.safeParse(item.stats).data;
  if (!weapon) return null;
  if (!roleOf(content, build).carries.includes(weapon.kind)) {
    return `${name}’s role, ${templateOf(content, build.templateId).name}, may not carry ${KINDS[weapon.kind]}.`;
  }
  return weapon.kind !== 'axe' && statOf(build, 'marksmanship') < 1
    ? `${name} has no Marksmanship, and cannot shoot.`
    : null;
}

export function carryProblems(content: Content, person: Person): string[] {
  return [...new Set(person.gear.flatMap(({ item }) => carryProblem(content, person, item) ?? []))];
}

/** Of the guns that they may use, the one with the highest tech level, and then the heavier. */
export function bestGun(content: Content, person: Person): { item: Item; stats: Weapon } | undefined {
  const isHeavy = ({ kind }: Weapon): number => Number(kind === 'heavy');
  return gearWith(person.gear, weaponSchema)
    .filter(({ item, stats }) => stats.kind !== 'axe' && !carryProblem(content, person, item))
    .toSorted((a, b) => b.stats.techLevel - a.stats.techLevel || isHeavy(b.stats) - isHeavy(a.stats))[0];
}
