import seedrandom from 'seedrandom';
import { describe, expect, test } from 'vitest';
import { randomTableSchema } from '#shared/content/tables.ts';
import { describeDraw, formatRange, matchRange } from '#shared/tables.ts';
import { bindRules } from '#main/campaign/ruleset.ts';
import { gameById } from '#main/rules/games/index.ts';
import { drawFrom } from '#main/rules/tables/draw.ts';
import { findingsOf, rowChances } from '#main/rules/tables/review.ts';
import { situationOf } from '#main/rules/tables/situation.ts';

const AS_WRITTEN = { modifiers: {}, variables: {} };

/** A generator whose d6 shows these faces, and then 1s. */
function showing(...faces) {
  return () => ((faces.shift() ?? 1) - 0.5) / 6;
}

function table(id, dice, rows, rest = {}) {
  const full = rows.map(([range, text, more], index) => ({
    id: index + 1,
    ...matchRange(range),
    text,
    ...more,
  }));
  return randomTableSchema.parse({ id, name: id, dice, rows: full, ...rest });
}

const shelf = (...tables) => new Map(tables.map((each) => [each.id, each]));
const to = (tableId, more = {}) => ({ next: [{ tableId, ...more }] });

function draw(tables, id, random, { rolled, used = new Map(), ...given } = {}) {
  return drawFrom(
    tables.get(id),
    { tables, circumstances: { ...AS_WRITTEN, ...given }, used, random },
    rolled,
  );
}

function findings(tables, id) {
  return findingsOf(tables, situationOf(tables.get(id), AS_WRITTEN, new Set())).map(({ text }) => text);
}

test.each([
  ['4', 4, 4],
  ['1-2', 1, 2],
  ['3 to 4', 3, 4],
  ['01–50', 1, 50],
  ['96-00', 96, 100],
  ['00', 100, 100],
  ['11+', 11, null],
  ['3 or less', null, 3],
  ['−3 to −1', -3, -1],
  ['any', null, null],
])('the range %s is read, and read back as it is written', (text, low, high) => {
  expect(matchRange(text)).toEqual({ low, high });
  expect(matchRange(formatRange({ low, high }))).toEqual({ low, high });
});

test('each row has its exact chance, which a ticked modifier moves', () => {
  const weather = table(
    'weather',
    '2d6',
    [
      ['3 or less', 'a'],
      ['4-11', 'b'],
      ['12+', 'c'],
    ],
    { modifiers: [{ name: 'Mist', value: 1 }] },
  );
  const in36 = (Mist) =>
    [...rowChances(situationOf(weather, { ...AS_WRITTEN, modifiers: { Mist } }, new Set())).values()].map(
      (chance) => Math.round(chance * 36e9) / 1e9,
    );
  expect([in36(false), in36(true)]).toEqual([
    [3, 32, 1],
    [1, 32, 3],
  ]);
});

test('gaps, overlaps, cycles, missing tables and bad dice are pointed out', () => {
  const tables = shelf(
    table(
      'a',
      '1d10',
      [
        ['1-3', '{1d}', to('b')],
        ['3-4', 'y', to('gone', { name: 'Loot' })],
        ['8-10', 'z'],
      ],
      { modifiers: [{ name: 'Night', value: 1 }] },
    ),
    table('b', '1d6', [['1+', 'back', to('a')]]),
    table('digits', 'd66', [
      ['11-16', 'x'],
      ['21-46', 'y'],
    ]),
  );
  expect(findings(tables, 'a')).toEqual([
    'No row covers 5–7, 11.',
    expect.stringContaining('overlap on 3,'),
    expect.stringContaining('a → b → a'),
    expect.stringContaining('Row 1–3: "1d" is not a dice code'),
    'Row 3–4 leads to Loot, which is missing.',
  ]);
  expect(findings(tables, 'digits')).toEqual(['No row covers 51–66.']);
});

test('overlapping rows all apply, and a gap or a missing table says so', () => {
  const tables = shelf(
    table('a', '1d6', [
      ['1-2', 'Coins'],
      ['2', 'A map', to('gone', { name: 'Maps' })],
    ]),
  );
  expect(describeDraw(draw(tables, 'a', showing(2)))).toBe('Coins; A map → The table Maps is missing.');
  expect(describeDraw(draw(tables, 'a', showing(6)))).toBe('No row covers 6.');
});

test('dice and variables in a result are rolled, and other braces stay', () => {
  const text = '{n = 1d6+level} wolves, {n×2} eyes, {{hidden}} {what}';
  const tables = shelf(
    table('a', '1', [['1', text, to('b', { times: 'n', most: 2 })]], {
      variables: [{ name: 'level', value: 1 }],
    }),
    table('b', 'n', [['any', 'one of {n}']], { variables: [{ name: 'n' }] }),
  );
  expect(describeDraw(draw(tables, 'a', showing(3), { variables: { level: 2 } }))).toBe(
    '5 wolves, 10 eyes, {{hidden}} {what} (one of 5; one of 5)',
  );
});

test('once-only rows are dealt like cards, and the chances of the rest follow', () => {
  const deck = table('deck', '2d6', [
    ['2', 'a', { once: true }],
    ['3-11', 'b', { once: true }],
    ['12', 'c', { once: true }],
  ]);
  expect([...rowChances(situationOf(deck, AS_WRITTEN, new Set([2]))).values()]).toEqual([0.5, 0, 0.5]);
  const [used, random] = [new Map(), seedrandom.alea('deck')];
  const dealt = [1, 2, 3, 4].map(() => describeDraw(draw(shelf(deck), 'deck', random, { used })));
  expect([dealt.slice(0, 3).sort(), dealt[3]]).toEqual([['a', 'b', 'c'], 'Every row has come up already.']);
});

test('tables nest 20 deep and no more, and a roll cannot fan out for ever', () => {
  const chain = (length, times = '1') =>
    shelf(
      ...Array.from({ length }, (_, at) =>
        table(`t${at}`, '1', [['1', `${at}`, at + 1 < length ? to(`t${at + 1}`, { times }) : {}]]),
      ),
    );
  expect(describeDraw(draw(chain(20), 't0', showing()))).toMatch(/18 → 19$/);
  expect(() => draw(chain(21), 't0', showing())).toThrow('more than 20 tables deep');
  expect(() => draw(chain(19, '1000000'), 't0', showing())).toThrow('more than 2,000 results');
});

describe('All Things Zombie', () => {
  const { tables } = bindRules(gameById('atz')).content;
  const first = (id, rolled, given = {}, random = showing()) =>
    draw(tables, id, random, { rolled, ...given }).results[0].text;

  test('no table has a gap, an overlap, a cycle or a missing link', () => {
    expect([...tables.keys()].flatMap((id) => findings(tables, id))).toEqual([]);
  });

  test('one roll on a building goes down to each occupant’s REP and weapon', () => {
    expect(describeDraw(draw(tables, 'building', showing(3, 4, 4, 6, 1, 2, 5)))).toBe(
      'Civilians: 2 (Civilian of REP 5 → Unarmed; Civilian of REP 3 → Pistol)',
    );
  });

  test.each([
    [
      'building',
      [3, 4, 5, 9, 10, 11, 12, 14],
      ['Empty', 'Collabos', 'Civilians', 'Civilians', 'Resistants', 'Zombies: 1', 'Zombies: 2', 'Zombies: 2'],
    ],
    [
      'resistant-contact',
      [2, 3, 4, 5, 8, 9, 10, 11],
      [
        '5, Fast, Assault Rifle',
        '5, SMG',
        '5, SMG',
        '4, Rifle',
        '4, Rifle',
        '3, Rifle',
        '3, Rifle',
        '2, Knife',
      ],
    ],
    [
      'encounter',
      [2, 3, 4, 5, 6, 7, 8, 9, 10, 11, 12],
      [
        'Rain',
        'sniper',
        'Mist',
        'Medical',
        'Crazy',
        'Zombies',
        'Civilians',
        'Infected',
        'horde',
        'propaganda',
        'strafes',
      ],
    ],
    ['medical-staff', [3, 4, 6, 7], ['REP 5', 'REP 4', 'REP 4', 'REP 3']],
    ['patient', [3, 4, 8, 9, 11, 12], ['Lightly', 'Soldier', 'Soldier', 'Civilian', 'Civilian', 'Infected']],
    ['sniper-shot', [5, 6], ['Miss', 'Hit']],
    [
      'drop-weapon-collabo',
      [3, 2, 1, 0, -1, -2, -3],
      ['assist', 'as civilians', 'leave unless', 'roll again', 'talk on', 'flee', 'In Sight'],
    ],
    ['drop-weapon-resistant', [2, 4], ['prisoners', 'evacuate as civilians']],
  ])('%s', (id, totals, words) => {
    expect(totals.map((total) => first(id, total))).toEqual(
      words.map((word) => expect.stringContaining(word)),
    );
  });

  test('mist and rain both add to a contact', () => {
    const contact = draw(tables, 'pef-contact', showing(6, 6), { modifiers: { Mist: true, Rain: true } });
    expect([contact.total, contact.results[0].text, contact.results[0].draws[0].modifier]).toEqual([
      8,
      'Zombies',
      -1,
    ]);
  });

  test('How Many takes the contact’s modifier, the rural one and the size of the group', () => {
    const counts = (faces, given) =>
      draw(tables, 'pef-contact', showing(...faces), given).results[0].draws.map(
        ({ results }) => results[0].text,
      );
    expect(counts([5, 1], { variables: { PG: 8 } })).toEqual(['1 zombie']);
    expect(counts([1, 2, 1, 1, 6], { modifiers: { Mist: true } })).toEqual(['1 citizen', '3 citizens']);
    expect(first('how-many-zombies', 4, { variables: { PG: 3 } })).toBe('3 zombies');
    expect(['citizens', 'resistants', 'zombies'].map((kind) => first(`how-many-${kind}`, 9))).toEqual([
      'Citizens: 5',
      '3 resistants',
      '6 zombies',
    ]);
  });

  test('a starred encounter comes once, and then gives Runners', () => {
    const used = new Map();
    expect([first('encounter', 4, { used }), first('encounter', 4, { used })]).toEqual([
      expect.stringMatching(/^Mist/),
      expect.stringMatching(/^Runners/),
    ]);
  });

  test('three medical staff bring five patients, not six', () => {
    const { draws } = draw(tables, 'encounter', showing(6), { rolled: 5 }).results[0];
    expect(draws.map(({ tableId }) => tableId)).toEqual([
      ...Array(3).fill('medical-staff'),
      ...Array(5).fill('patient'),
    ]);
  });

  test('sixteen floors hold 24 civilians and collabos on average', () => {
    const random = seedrandom.alea('floors');
    const people = Array.from(
      { length: 16_000 },
      () => draw(tables, 'building', random).results[0].draws,
    ).flat();
    expect(people.filter(({ tableId }) => tableId !== 'resistant').length / 1000).toBeCloseTo(24, 0);
  });
});
