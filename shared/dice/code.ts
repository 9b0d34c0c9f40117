import { Refusal } from '../refusal.ts';

export const PIPS_PER_DIE = 3;
export const NO_DICE: Readonly<DiceCode> = { dice: 0, pips: 0 };
export const DICE_LIMIT = 100;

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

export function formatPips(pips: number): string {
  return formatCode(fromPips(pips));
}

const CODE = /^\s*([+\-−–]?)\s*(\d+)\s*d6?\s*(?:([+\-−–])\s*(\d+)\s*)?$/i;

function withSign(sign: string | undefined, digits = '0'): number {
  return !sign || sign === '+' ? Number(digits) : 0 - Number(digits);
}

/** Reads a code as people type it: `3d+1`, `3D + 1`, `4D−2`. Null when the text is something else. */
export function matchCode(text: string): DiceCode | null {
  const match = CODE.exec(text);
  return match && { dice: withSign(match[1], match[2]), pips: withSign(match[3], match[4]) };
}

export function parseCode(text: string): DiceCode {
  const code = matchCode(text);
  if (!code) throw new Refusal(`"${text}" is not a dice code such as 3D or 3D+2.`);
  return code;
}

export function checkDiceLimit(dice: number): void {
  if (dice > DICE_LIMIT)
    throw new Refusal(`That is ${dice} dice, and the limit is ${DICE_LIMIT} dice a pool.`);
}
