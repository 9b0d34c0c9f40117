import type { z } from 'zod';
import type { Build, HeldFeature } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import type { Feature } from '#shared/content/people.ts';
import { totalOf, type Modifier, type Pool } from '#shared/dice/pool.ts';
import type { DerivedValue, FeatureLine } from '#shared/sheet.ts';
import type { Gear } from '../people.ts';

export interface Held extends HeldFeature {
  feature: Feature;
  /** With its subject and rank. */
  name: string;
}

export function heldFeatures(content: Content, build: Build): Held[] {
  return build.features.flatMap((held) => {
    const feature = content.features.get(held.id);
    if (!feature) return [];
    const name =
      feature.name + (held.subject && ` (${held.subject})`) + (held.rank > 1 ? ` ×${held.rank}` : '');
    return [{ ...held, feature, name }];
  });
}

export function featureLine(
  { id, subject, name, feature }: Held,
  usesPerSession: number | null = null,
): FeatureLine {
  const { group, summary, inferred } = feature;
  return { id, subject, name, group, summary, inferred, usesPerSession };
}

/** The gear whose stats fit a schema, such as the weapons, each with those stats. */
export function gearWith<Stats>(gear: Gear[], schema: z.ZodType<Stats>): (Gear & { stats: Stats })[] {
  return gear.flatMap((held) => {
    const { success, data } = schema.safeParse(held.item.stats);
    return success ? [{ ...held, stats: data }] : [];
  });
}

/** These games count either dice or a target, never both, so one number says it all. */
export function sizeOf(modifiers: readonly Modifier[]): number {
  const { dice, pips } = totalOf(modifiers);
  return Math.max(0, dice + pips);
}

export function poolCell(pool: Pool): { text: string; pool: Pool } {
  return { text: String(sizeOf(pool.modifiers)), pool };
}

export function derivedNumber(
  id: string,
  name: string,
  modifiers: Modifier[],
  inferred: string | null = null,
): DerivedValue {
  return { id, name, text: String(sizeOf(modifiers)), modifiers, pool: null, printable: false, inferred };
}

export function derivedPool(id: string, pool: Pool, inferred: string | null = null): DerivedValue {
  const working = pool.modifiers.filter(({ off }) => !off);
  return { ...derivedNumber(id, pool.label, working, inferred), pool };
}
