import { parseFormula, type Formula } from '#shared/dice/formula.ts';
import { orRefusal, Refusal } from '#shared/refusal.ts';
import type { Die } from '../dice/die.ts';
import { throwFormula, type Variables } from '../dice/table-dice.ts';

/** Doubled braces are a redaction, not dice. */
export const INLINE = /(?<!\{)\{(?:\s*([a-z]\w*)\s*=)?([^{}]{1,200})\}(?!\})/gi;

/** The formula, or the sentence that says what is wrong with it. */
export function tryFormula(text: string, variables: Variables): Formula | string {
  const formula = orRefusal(() => parseFormula(text.trim(), Object.keys(variables)));
  return formula instanceof Refusal ? formula.message : formula;
}

export interface Filled {
  text: string;
  /** Those given, with any that the text named. */
  variables: Variables;
  /** Why some braces were left as they stand. */
  problems: string[];
}

/** Rolls the dice inside a row's text. */
export function fillIn(template: string, given: Variables, die: Die): Filled {
  const variables = { ...given };
  const problems: string[] = [];
  const text = template.replace(INLINE, (whole, name: string | undefined, code: string) => {
    const formula = tryFormula(code, variables);
    if (typeof formula === 'string') {
      problems.push(formula);
      return whole;
    }
    const value = throwFormula(formula, die, variables);
    if (name) variables[name] = value;
    return String(value);
  });
  return { text, variables, problems };
}
