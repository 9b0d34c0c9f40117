import { Refusal } from '../refusal.ts';

export const PIPS_PER_DIE = 3;

/** `3D+2` is three dice and two pips. Pips from modifiers never carry, so `3D+4` and `4D−2` exist. */
export interface DiceCode {
  dice: number;
  pips: number;
}

/** A rating is stored as its pips, where three do make a die: 11 is 3D+2. */
export function fromPips(pips: number): DiceCode {
  const dice = Math.trunc(pips / PIPS_PER_DIE);
  return { dice, pips: pips - dice * PIPS_PER_DIE };
}

export function toPips(code: DiceCode): number {
  return code.dice * PIPS_PER_DIE + code.pips;
}

export function signed(value: number): string {
  return value < 0 ? `−${-value}` : `+${value}`;
}

export function formatCode({ dice, pips }: DiceCode): string {
  return `${dice < 0 ? '−' : ''}${Math.abs(dice)}D${pips ? signed(pips) : ''}`;
}

export function parseCode(text: string): DiceCode {
  const match = /^([+-]?\d+)d6?([+-]\d+)?$/i.exec(text.replace(/\s/g, '').replace(/[−–]/g, '-'));
  if (!match) throw new Refusal(`"${text}" is not a dice code such as 3D or 3D+2.`);
  return { dice: Number(match[1]), pips: Number(match[2] ?? 0) };
}
