import { expect, test } from 'vitest';
import { readCell } from '#main/campaign/wrap-up/shorthand.ts';

const options = [
  ...['Gunnery', 'Pilot Gear', 'Pilot Aircraft', 'Frag Grenade', 'Rifle 7', 'Rifle 7 Scope', 'Jäger'].map(
    (name) => ({ name, counted: true }),
  ),
  ...['1 hit', '10 hits', 'Wounded', 'Severely Wounded'].map((name) => ({ name, counted: false })),
];

test.each([
  ['gunn', ['1 Gunnery']],
  ['p gear x2; JAGER,', ['2 Pilot Gear', '1 Jäger']],
  ['3 grenades, frag 2', ['3 Frag Grenade', '2 Frag Grenade']],
  ['rifle 7', ['1 Rifle 7']],
  ['rifle 7 12', ['12 Rifle 7']],
  ['1', ['1 1 hit']],
  ['10 hits', ['1 10 hits']],
  ['wound', ['1 Wounded']],
  ['sev', ['1 Severely Wounded']],
  ['  ', []],
])('"%s" reads as %j', (text, expected) => {
  expect(readCell(options, text).map(({ option, count }) => `${count} ${option.name}`)).toEqual(expected);
});

test.each([
  ['pilot', '"pilot" could be Pilot Gear or Pilot Aircraft.'],
  ['laser', 'Nothing here is called "laser".'],
  ['?', 'Nothing here is called'],
  ['frag 0', 'must be from 1'],
])('"%s" is refused', (text, message) => {
  expect(() => readCell(options, text)).toThrow(message);
});
