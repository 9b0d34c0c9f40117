import { Refusal } from '../refusal.ts';
import { checkDiceLimit } from './code.ts';
import { Scanner } from './scanner.ts';

/** One part of a sum. Its value is divided, rounding up, and then multiplied. */
export interface Term {
  /** `digits` is d66 and its kin, where each die gives one digit. A `fate` die shows −1, 0 or +1. */
  kind: 'dice' | 'digits' | 'fate' | 'number' | 'variable';
  /** How many dice, or the number itself. */
  count: number;
  sides: number;
  variable: string;
  divisor: number;
  /** Negative when the term is taken away. */
  factor: number;
}

/** Table dice: `2d6+1`, `d10+10`, `1/2d6`, `d66`, `d100`, `4dF`, `2d6×100`, `PG/2+1`. */
export type Formula = Term[];

const FACE_LIMIT = 10_000;
const NUMBER_LIMIT = 1_000_000;

/** The `/2` of `1/2d6`, as opposed to that of the number `1/2`. */
const REST_OF_HALF = /^\s*2(?=\s*[a-z])/i;
const FATE = /^d\s*f(?![a-wyz_\d])/i;
const NAME = /^[a-z]\w*/i;

/** Dice, a number or a variable. */
function readValue(scanner: Scanner, variables: readonly string[]): Term | null {
  const count = scanner.number();
  const term: Term = { kind: 'number', count: count ?? 1, sides: 0, variable: '', divisor: 1, factor: 1 };
  const start = scanner.at;
  const sides = scanner.take('dD') ? (scanner.take('%') ? 100 : scanner.number()) : null;
  if (sides !== null) {
    const digits = term.count === 1 && (sides === 66 || sides === 666);
    term.kind = digits ? 'digits' : 'dice';
    term.count = digits ? String(sides).length : term.count;
    term.sides = digits ? 6 : sides;
    return term;
  }
  scanner.at = start;
  const variable = count === null ? scanner.match(NAME) : '';
  if (variables.includes(variable)) return { ...term, kind: 'variable', variable };
  scanner.at = start;
  if (scanner.match(FATE)) return { ...term, kind: 'fate', sides: 3 };
  return count === null ? null : term;
}

function takeHalf(scanner: Scanner): boolean {
  const start = scanner.at;
  if (scanner.take('½') || (scanner.take('1') && scanner.take('/') && scanner.match(REST_OF_HALF)))
    return true;
  scanner.at = start;
  return false;
}

function readTerm(scanner: Scanner, variables: readonly string[], first: boolean): Term | null {
  const negative = scanner.take('-−–');
  if (!negative && !scanner.take('+') && !first) return null;
  const half = takeHalf(scanner);
  const term = readValue(scanner, variables);
  const divisor = scanner.take('/') ? scanner.number() : 1;
  const factor = scanner.take('*xX×') ? scanner.number() : 1;
  if (!term || divisor === null || factor === null) return null;
  term.divisor = half ? divisor * 2 : divisor;
  term.factor = negative ? -factor : factor;
  return term;
}

function checkSize(text: string, formula: Formula): void {
  let dice = 0;
  let faces = 0;
  for (const { kind, count, sides, divisor, factor } of formula) {
    if (kind === 'dice' && sides === 0) throw new Refusal(`"${text}" has a die with no sides.`);
    if (divisor === 0) throw new Refusal(`"${text}" divides by zero.`);
    if (sides > 0) dice += count;
    faces += count * sides;
    if ((sides === 0 && count > NUMBER_LIMIT) || Math.abs(factor) > NUMBER_LIMIT || divisor > NUMBER_LIMIT) {
      throw new Refusal(`"${text}" has a number over the limit of 1,000,000.`);
    }
  }
  checkDiceLimit(dice);
  if (!(faces <= FACE_LIMIT))
    throw new Refusal(`The dice of "${text}" have over 10,000 sides in all, which is the limit.`);
}

/** Reads table dice as people type them. Only the names in `variables` may stand for numbers. */
export function parseFormula(text: string, variables: readonly string[] = []): Formula {
  const formula: Formula = [];
  const scanner = new Scanner(text);
  while (!scanner.ended()) {
    const { at } = scanner;
    const term = readTerm(scanner, variables, formula.length === 0);
    if (!term) {
      const rest = text.slice(at).trim();
      const cause = formula.length > 0 ? `: "${rest}" cannot be read` : '';
      throw new Refusal(`"${text}" is not a dice code${cause}. Try something like 2d6+1, d100 or 1/2d6.`);
    }
    formula.push(term);
  }
  if (formula.length === 0) throw new Refusal('The dice code is empty. Try something like 2d6+1.');
  checkSize(text, formula);
  return formula;
}

/** A number that stands apart from its D is likelier to be pips than sides, unless it is the 6 of `2D 6` or the 8 of `2d 8`. */
const ADRIFT = /(\d+)\s*(?:D\s+(?!66?\b)|d\s+(?=[0-3]\b))(\d+)/;

/** Refuses a newly typed code such as `3D 2`, which can be read two ways. */
export function checkUnambiguous(text: string): void {
  const [, dice, number] = ADRIFT.exec(text.slice(0, 200)) ?? [];
  if (dice) {
    throw new Refusal(
      `"${text}" is not a dice code. Write ${dice}D+${number} to add ${number}, or ${dice}d${number} for dice with ${number} sides.`,
    );
  }
}
