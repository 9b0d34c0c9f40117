import { expect, test } from 'vitest';
import { formatChance } from '#shared/dice/chance.ts';
import { parseCode } from '#shared/dice/code.ts';
import { parseFormula } from '#shared/dice/formula.ts';
import { totalOf } from '#shared/dice/pool.ts';

test.each([
  ['3D+2', 3, 2],
  ['3d+1', 3, 1],
  [' 3D + 1 ', 3, 1],
  ['4D−2', 4, -2],
  ['−1D', -1, 0],
  ['2d6', 2, 0],
])('%s is read as dice and pips', (text, dice, pips) => {
  expect(parseCode(text)).toEqual({ dice, pips });
});

test.each(['', 'D', '3', '3D+', '3 4D', '3D+1+1', '1.5D', '3D2'])('"%s" is not a D6 code', (text) => {
  expect(() => parseCode(text)).toThrow('is not a dice code');
});

test.each([
  ['', 'empty'],
  ['2d6+', '"+" cannot be read'],
  ['2d6 4', '"4" cannot be read'],
  ['d6+PG', '"+PG" cannot be read'],
  ['2d0', 'no sides'],
  ['d6/0', 'divides by zero'],
  ['60d6+41d4', '101 dice, and the limit is 100'],
  ['d10001', '10,000 sides'],
  [`d${'9'.repeat(400)}`, '10,000 sides'],
  ['d6+1000001', 'limit of 1,000,000'],
])('table dice "%s" are refused with the cause', (text, cause) => {
  expect(() => parseFormula(text)).toThrow(cause);
});

test.each([
  [' 2 D 6 − 1 ', '2d6-1'],
  ['1 / 2 d6', 'd6/2'],
  ['½d6', '1/2d6'],
  ['d%', '1d100'],
  ['2d6 x 10', '2d6*10'],
  ['1/2dogs + 1', 'dogs/2+1'],
])('"%s" is the same table dice as %s', (typed, plain) => {
  expect(parseFormula(typed, ['dogs'])).toEqual(parseFormula(plain, ['dogs']));
});

const change = (dice, scale?) => ({ label: 'Change', dice, pips: 0, scale });

test.each([
  ['adds dice', [change(1)], 4],
  ['takes dice away', [change(-2)], 1],
  ['doubles', [change(0, 'double')], 6],
  ['halves, rounding up', [change(0, 'halve')], 2],
  ['doubles before a penalty', [change(-1), change(0, 'double')], 5],
  ['halves before a penalty', [change(-1), change(0, 'halve')], 1],
  ['lets doubling and halving cancel', [change(0, 'double'), change(0, 'halve'), change(1)], 4],
  ['ignores what is ticked off', [{ ...change(2), off: true }], 3],
])('a pool of 3D+2 %s', (_, modifiers, dice) => {
  expect(totalOf([{ label: 'Skill', dice: 3, pips: 2 }, ...modifiers])).toEqual({ dice, pips: 2 });
});

test.each([
  [0, 0, '0%'],
  [1, 0, '100%'],
  [0.444, 0, '44%'],
  [Number.MIN_VALUE, 0, '<1%'],
  [0.996, 0, '>99%'],
  [0.99996, 1, '>99.9%'],
  [0.0004, 1, '<0.1%'],
])('a chance of %d to %d decimals reads %s', (chance, decimals, text) => {
  expect(formatChance(chance, decimals)).toBe(text);
});
