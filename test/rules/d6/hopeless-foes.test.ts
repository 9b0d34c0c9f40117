import { expect, test } from 'vitest';
import { d6 } from '#test/support/d6.ts';
import { atTheTable, fightOf } from '#test/support/fights.ts';

const HOLD_OUT = { goal: { kind: 'hold', rounds: 5 } };

/** What the first figure's tactic suggests against these foes, each 20 m behind the last. */
function suggestion(game, person, foes, side = {}, initiative = []) {
  const groups = foes.map((foe, at) => ({ side: 1, ...foe, values: { back: at * 20 } }));
  const plan = { values: { gap: 30 }, sides: [side, {}] };
  const table = atTheTable(game, fightOf(game, [{ side: 0, person }, ...groups], plan));
  table.roll(...initiative);
  const { options, suggested } = table.question();
  const { choice, fields } = options[suggested];
  return [choice.action, fields.find(({ id }) => id === 'target')?.value];
}

const heavyGear = d6('heavy-gear');
const gear = { person: heavyGear.someone(), vehicle: heavyGear.vehicle('jager') };
const walker = { person: heavyGear.someone() };

test.each([
  ['bare hands run from a Gear', [], [gear], {}, ['flee', undefined]],
  ['so does a pistol', ['paxton-p9'], [gear], {}, ['flee', undefined]],
  ['however aggressive', ['paxton-p9'], [gear], { tactic: 'aggressive' }, ['flee', undefined]],
  ['bare hands that must hold out stay put', [], [gear], HOLD_OUT, ['pass', undefined]],
  ['a pistol that must hold out fires anyway', ['paxton-p9'], [gear], HOLD_OUT, ['attack', 1]],
  ['bare hands go for the person behind a Gear', [], [gear, walker], {}, ['close', 2]],
  ['a rifle shoots past a Gear', ['paxton-r23'], [gear, walker], {}, ['attack', 2]],
])('in segments, %s', (_, kit, foes, side, expected) => {
  const person = heavyGear.someone({ 'small-arms': '6D' }, { kit });
  expect(suggestion(heavyGear, person, foes, side)).toEqual(expected);
});

const xCorps = d6('x-corps');
const armoured = { person: xCorps.stock('chandra-goliath') };
const soft = { person: xCorps.someone() };

test.each([
  ['bare hands run from a Goliath', [], [armoured], {}, ['flee', undefined]],
  ['a side that must hold out stays', [], [armoured], HOLD_OUT, ['pass', undefined]],
  ['bare hands go for the softer foe behind', [], [armoured, soft], {}, ['close', 2]],
  ['a rifle takes on the nearest', ['assault-rifle'], [armoured, soft], {}, ['attack', 1]],
])('by initiative, %s', (_, kit, foes, side, expected) => {
  const initiative = [9, ...foes.map(() => 0)];
  expect(suggestion(xCorps, xCorps.someone({}, { kit }), foes, side, initiative)).toEqual(expected);
});
