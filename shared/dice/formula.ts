import { Refusal } from '../refusal.ts';
import { checkDiceLimit } from './code.ts';

/** One part of a sum. Its value is divided, rounding up, and then multiplied. */
export interface Term {
  /** `digits` is d66 and its kin, where each die gives one digit. */
  kind: 'dice' | 'digits' | 'number' | 'variable';
  /** How many dice, or the number itself. */
  count: number;
  sides: number;
  variable: string;
  divisor: number;
  /** Negative when the term is taken away. */
  factor: number;
}

/** Table dice: `2d6+1`, `d10+10`, `1/2d6`, `d66`, `d100`, `2d6×100`, `PG/2+1`. */
export type Formula = Term[];

const FACE_LIMIT = 10_000;
const NUMBER_LIMIT = 1_000_000;

const TERM =
  /\s*([+\-−–])?\s*(1\s*\/\s*2\s*(?=[a-z])|½\s*)?(?:(\d*)\s*d\s*(\d+|%)|(\d+)|([a-z]\w*))(?:\s*\/\s*(\d+))?(?:\s*[*x×]\s*(\d+))?\s*/iy;

function termOf(match: RegExpExecArray): Term {
  const { 1: sign, 2: half, 3: dice, 4: faces, 5: number, 6: variable = '', 7: divisor, 8: factor } = match;
  const count = number ?? dice;
  const digits = (faces === '66' || faces === '666') && (!dice || dice === '1');
  return {
    kind: digits ? 'digits' : faces ? 'dice' : number ? 'number' : 'variable',
    count: digits ? faces.length : count ? Number(count) : 1,
    sides: digits ? 6 : faces === '%' ? 100 : faces ? Number(faces) : 0,
    variable,
    divisor: (divisor ? Number(divisor) : 1) * (half ? 2 : 1),
    factor: (factor ? Number(factor) : 1) * (sign && sign !== '+' ? -1 : 1),
  };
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
  for (let at = 0; at < text.length; at = TERM.lastIndex) {
    TERM.lastIndex = at;
    const match = TERM.exec(text);
    if (!match || (at > 0 && !match[1]) || (match[6] && !variables.includes(match[6]))) {
      const rest = text.slice(at).trim();
      const cause = at > 0 ? `: "${rest}" cannot be read` : '';
      throw new Refusal(`"${text}" is not a dice code${cause}. Try something like 2d6+1, d100 or 1/2d6.`);
    }
    formula.push(termOf(match));
  }
  if (formula.length === 0) throw new Refusal('The dice code is empty. Try something like 2d6+1.');
  checkSize(text, formula);
  return formula;
}
