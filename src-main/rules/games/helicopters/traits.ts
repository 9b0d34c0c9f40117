import { z } from 'zod';
import type { Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import type { Feature } from '#shared/content/people.ts';
import type { Modifier, Pool } from '#shared/dice/pool.ts';
import { heldFeatures } from '../../plain-stats/sheet-lines.ts';
import { dice, statOf } from '../../plain-stats/stats.ts';

const bonusSchema = z.object({
  dice: z.int().default(0),
  diceBySubject: z.record(z.string(), z.int()).default({}),
  /** A stat to add, in place of a number of dice. */
  adds: z.string().optional(),
  when: z.string().optional(),
  /** The stats whose rolls it can help. Left out, it can help any. */
  ratings: z.array(z.string()).optional(),
  /** Always applies on foot, and never in the air. */
  onFoot: z.boolean().default(false),
  /** Always applies with the weapon that its subject names, and never with another. */
  withSubject: z.boolean().default(false),
});

const effectSchema = z.object({
  cost: z.int().min(0).optional().catch(undefined),
  fate: z.int().catch(0),
  usesPerSession: z.int().min(1).nullable().catch(null),
  bonus: bonusSchema.optional().catch(undefined),
});

export function effectOf(feature: Feature): z.infer<typeof effectSchema> {
  return effectSchema.parse(feature.stats);
}

export function isTrait(feature: Feature): boolean {
  return feature.group === 'Trait';
}

/** In CP. An advantage of the GM's own costs 1 unless it says otherwise; anything else cannot be bought. */
export function costOf(feature: Feature): number | null {
  return effectOf(feature).cost ?? (feature.group === 'Advantage' ? 1 : null);
}

/** What is known about a roll. What is not known is left for the GM to tick. */
export interface Situation {
  onFoot?: boolean;
  weapon?: string;
}

function bonuses(
  content: Content,
  build: Build,
  ratingId: string,
  { onFoot, weapon }: Situation,
): Modifier[] {
  return heldFeatures(content, build).flatMap(({ feature, name, subject }) => {
    const { bonus } = effectOf(feature);
    if (!bonus || bonus.ratings?.includes(ratingId) === false) return [];
    let applies: boolean | undefined;
    if (bonus.onFoot) applies = onFoot;
    if (bonus.withSubject && weapon) applies = weapon.toLowerCase().includes(subject.trim().toLowerCase());
    if (applies === false) return [];
    const count = bonus.adds
      ? statOf(build, bonus.adds)
      : (bonus.diceBySubject[subject.toLowerCase()] ?? bonus.dice);
    return [
      applies
        ? dice(name, count)
        : { ...dice(bonus.when ? `${name}: ${bonus.when}` : name, count), off: true },
    ];
  });
}

/** Every check is a stat, plus what the aircraft or the kit adds, with traits and advantages on offer. */
export function check(
  content: Content,
  build: Build,
  roll: { label: string; ratingId: string; plus?: Modifier[] } & Situation,
): Pool {
  const { label, ratingId, plus = [] } = roll;
  const stat = dice(content.ratings.get(ratingId)?.name ?? ratingId, statOf(build, ratingId));
  return { label, modifiers: [stat, ...plus, ...bonuses(content, build, ratingId, roll)].slice(0, 50) };
}
