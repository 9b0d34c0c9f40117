import { signed } from '#shared/dice/code.ts';
import { parseFormula, type Formula, type Term } from '#shared/dice/formula.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import {
  certain,
  fairDie,
  mapped,
  plus,
  repeated,
  shifted,
  type Distribution,
} from '../odds/distribution.ts';
import type { Die } from './die.ts';
import { scored, type Mechanic } from './mechanic.ts';

/** The numbers that a formula's names stand for. */
export type Variables = Readonly<Record<string, number>>;

const SPREAD_LIMIT = 100_000;

function scaled({ divisor, factor }: Term, value: number): number {
  return Math.ceil(value / divisor) * factor;
}

function fixedValue(term: Term, variables: Variables): number {
  return term.kind === 'number' ? term.count : (variables[term.variable] ?? 0);
}

export function throwFormula(formula: Formula, die: Die, variables: Variables = {}): number {
  let total = 0;
  for (const term of formula) {
    const base = term.kind === 'digits' ? 10 : 1;
    const role = term.kind === 'fate' ? 'fate' : undefined;
    let value = 0;
    if (term.sides === 0) value = fixedValue(term, variables);
    else for (let left = term.count; left > 0; left--) value = value * base + die(term.sides, role);
    total += scaled(term, value);
  }
  return total;
}

function termOdds(term: Term, variables: Variables): Distribution {
  if (term.sides === 0) return certain(fixedValue(term, variables));
  const die = fairDie(term.sides);
  if (term.kind === 'dice') return repeated(die, term.count);
  if (term.kind === 'fate') return repeated(shifted(die, -2), term.count);
  let odds = die;
  for (let digit = 1; digit < term.count; digit++)
    odds = plus(
      mapped(odds, (value) => value * 10),
      die,
    );
  return odds;
}

export function formulaOdds(formula: Formula, variables: Variables = {}): Distribution {
  const highest = ({ kind, count, sides }: Term): number => (kind === 'digits' ? 10 ** count : count * sides);
  const spread = sumOf(formula, (term) => highest(term) * Math.abs(term.factor));
  if (spread > SPREAD_LIMIT)
    throw new Refusal('Chances are worked out only for dice that total 100,000 or less.');
  return formula
    .map((term) => mapped(termOdds(term, variables), (value) => scaled(term, value)))
    .reduce(plus);
}

/** Table dice as a mechanic, so that they are rolled, logged and charted like any pool. Pips are added on. */
export function tableDiceMechanic(text: string, variables: Variables = {}): Mechanic {
  const formula = parseFormula(text, Object.keys(variables));
  return {
    id: 'table',
    name: 'Table dice',
    scores: 'total',
    reading: 'Throw the dice as they are written.',
    adjusts: ['pips'],
    difficulties: [],
    usualDifficulty: 0,
    format: ({ pips }) => `${text.replace(/\s/g, '')}${pips ? signed(pips) : ''}`,
    throw: ({ pips }, die) => scored(throwFormula(formula, die, variables) + pips),
    odds: ({ pips }) => shifted(formulaOdds(formula, variables), pips),
  };
}
