import { z } from 'zod';
import { id, key, line } from '../fields.ts';
import { formatCode, signed, type DiceCode } from './code.ts';

/** One labelled part of a derived number. A plain number, such as a Defence or a target, uses `pips` alone. */
export const modifierSchema = z.object({
  label: line,
  dice: z.int().min(-1000).max(1000),
  pips: z.int().min(-1000).max(1000),
  /** Doubles or halves the base dice before anything is added. */
  scale: z.enum(['double', 'halve']).optional(),
  /** Applies only in some situations: it is listed, and counts once the GM ticks it. */
  off: z.boolean().optional(),
  /** The GM's own, on top of what the sheet gives. */
  added: z.boolean().optional(),
});
export type Modifier = z.infer<typeof modifierSchema>;

/** A modifier to a plain number, such as a target. */
export function flat(label: string, amount: number): Modifier {
  return { label, dice: 0, pips: amount };
}

const sourceSchema = z.object({ kind: z.enum(['character', 'vehicle']), id });
export type PoolSource = z.infer<typeof sourceSchema>;

/** Something that can be rolled. The first modifier is the base rating. */
export const poolSchema = z.object({
  label: line,
  /** Which of the game's ways of rolling reads the dice. Left out, it is the game's usual one. */
  mechanic: key.optional(),
  /** Table dice such as `2d6+1`, rolled as written instead of by the game's rules. */
  formula: line.optional(),
  modifiers: z.array(modifierSchema).max(50),
  /** The sheet that it is from, and follows until it is rolled. Left out, it is rolled as given. */
  source: sourceSchema.optional(),
});
export type Pool = z.infer<typeof poolSchema>;

/** Adds up the modifiers that apply. Doubling and halving (rounded up) come first, and cancel each other. */
export function totalOf(modifiers: readonly Modifier[]): { dice: number; pips: number } {
  const applied = modifiers.filter((modifier) => !modifier.off);
  const doubled = applied.some((modifier) => modifier.scale === 'double');
  const halved = applied.some((modifier) => modifier.scale === 'halve');
  const base = applied[0]?.dice ?? 0;
  const scaled = doubled === halved ? base : doubled ? base * 2 : Math.ceil(base / 2);
  return {
    dice: applied.reduce((sum, modifier) => sum + modifier.dice, scaled - base),
    pips: applied.reduce((sum, modifier) => sum + modifier.pips, 0),
  };
}

/** A pool with nothing to itemise, such as a hazard's 3D of damage. */
export function barePool(label: string, { dice, pips }: DiceCode, mechanic?: string): Pool {
  return { label, mechanic, modifiers: [{ label: 'Base', dice, pips }] };
}

/** `4D+1` for a base, `−1D` or `+2` for what is added. Only dice that are `summed` are written with a D. */
export function formatModifier(
  { dice, pips, scale }: Modifier,
  { base, summed }: { base: boolean; summed: boolean },
): string {
  if (scale) return scale === 'double' ? '×2' : '÷2';
  const text = dice !== 0 && summed ? formatCode({ dice, pips }) : signed(dice || pips).replace('+', '');
  return base || text.startsWith('−') ? text : `+${text}`;
}

/** Each part of a number with its label: "Gunnery 5D", "Wounded −1D". `total` is the number as its game writes it. */
export function workingOf(modifiers: readonly Modifier[], total: string): string[] {
  const summed = total.includes('D');
  return modifiers.map((part, at) => `${part.label} ${formatModifier(part, { base: at === 0, summed })}`);
}
