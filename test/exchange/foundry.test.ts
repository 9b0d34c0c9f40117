import { expect, test } from 'vitest';
import { importingInto } from '#test/support/importing.ts';

const effects = [{ changes: [{ key: 'system.attributes.agi.mod', value: '-2' }] }];
const tollKeeper = {
  name: 'Toll Keeper',
  type: 'npc',
  effects,
  system: {
    attributes: { agi: { base: 8, score: 0 }, str: { base: 11 } },
    credits: { value: 40 },
    description: { content: '<p>Bribes &amp; <i>tea</i>.</p>' },
  },
  items: [
    { name: 'Dodge', type: 'skill', data: { attribute: 'agi', base: 2 } },
    { name: 'Ducking', type: 'specialization', system: { attribute: 'agi', skill: 'Dodge', base: 6 } },
    { name: 'Oilskin', type: 'armor', effects, system: { pr: 4, er: 4, equipped: { value: true } } },
  ],
};

test('an actor’s pips become totals, and its armour’s effect is recorded once', async () => {
  const { bring, ratings, person, own } = await importingInto('x-corps');
  await bring({ 'keeper.json': JSON.stringify(tollKeeper) });
  expect(ratings('Toll Keeper')).toMatchObject({
    Agility: '2D+2',
    Strength: '3D+2',
    Dodge: '3D+1',
    Ducking: '4D+2',
  });
  expect(person('Toll Keeper')).toMatchObject({ story: 'Bribes & tea.', notes: '' });
  expect(own('items')).toMatchObject([
    { stats: { armour: { protection: '1D+1' } }, summary: 'Effect: Agility −2' },
  ]);
});

test('YAML numbers are decimal, a price code is no price, and a vehicle can be put in play', async () => {
  const { bring, own, call } = await importingInto('heavy-gear');
  const gun =
    'name: Harpoon\ntype: weapon\nsystem:\n  damage: {score: 013}\n  range: {short: 3-6, medium: 025, long: 050}\n  price: M\n  cost:';
  const cart = 'name: Cart\ntype: vehicle\nsystem:\n  toughness: {score: 7}\n  move: {value: 12}';
  await bring({ 'pack.yaml': `---\n${gun}\n---\n${cart}` });
  expect(own('items')).toMatchObject([
    {
      price: null,
      stats: { weapon: { damage: '4D+1', range: 25 } },
      summary: 'Range: 3-6/25/50; Price difficulty: M',
    },
  ]);
  expect(own('vehicles')).toMatchObject([{ ratings: { armour: 7 }, facts: { Move: '12' } }]);
  await call(
    'vehicles/get',
    await call('vehicles/create', { modelId: own('vehicles')[0].id }).then(({ id }) => ({ id })),
  );
});

test('the last line of a .db with an id wins', async () => {
  const { bring, own } = await importingInto('atz');
  const line = (_id, name, cost) => JSON.stringify({ _id, name, type: 'gear', data: { cost } });
  await bring({
    'gear.db': [
      line('a', 'Lamp', 2),
      line('b', 'Oar', 3),
      line('a', 'Lamp', 4.5),
      '{"_id":"b","$$deleted":true}',
    ].join('\n'),
  });
  expect(own('items')).toMatchObject([{ name: 'Lamp', price: 450 }]);
});

test('a link to a table that comes later is pointed out, and then holds', async () => {
  const { bring, own } = await importingInto('atz');
  const id = 'abcdEFGH12345678';
  const results = [
    { range: [2, 2], type: 1, documentCollection: 'RollTable', documentId: id, text: 'Old name' },
    { range: [1, 2], text: '[[1d3]] gulls', weight: 9 },
  ];
  const { records } = await bring({
    'shore.json': JSON.stringify({ name: 'Shore', formula: '1d3', results }),
  });
  expect(records[0].remarks.join(' ')).toMatch(/No row covers 3.*overlap on 2.*Old name/);
  await bring({
    [`fvtt-RollTable-wrecks-${id}.json`]: JSON.stringify({
      name: 'Wrecks',
      formula: '1d1',
      results: [{ range: [1, 1], description: '<p>A hulk</p>' }],
    }),
  });
  const [shore, wrecks] = own('tables');
  expect(shore.rows).toMatchObject([{ text: '{1d3} gulls' }, { next: [{ tableId: wrecks.id }] }]);
  expect(wrecks.rows[0].text).toBe('A hulk');
});

test.each([
  ['a.db', '{"name":"Lamp","type":"gear"}\n{"name":', /a.db, line 2: this is not valid JSON/],
  ['a.yaml', 'name: Lamp\ntype: gear\nsystem: [\n', /a.yaml, line \d: this is not valid YAML/],
  [
    'a.json',
    JSON.stringify(tollKeeper).replace('11', '"lots"'),
    /Toll Keeper: "attributes.str.base" must be a whole number/,
  ],
])('a bad %s names its line or field', async (path, text, reason) => {
  await expect((await importingInto('atz')).bring({ [path]: text })).rejects.toThrow(reason);
});

test('an attribute with no value is pointed out', async () => {
  const { bring } = await importingInto('open-d6');
  const actor = {
    name: 'Wisp',
    type: 'npc',
    system: { attributes: { agi: { base: 9 }, str: { base: null } } },
  };
  const { records } = await bring({ 'a.json': JSON.stringify(actor) });
  expect(records[0].remarks).toContain('Strength has no value in the file, so it is 0D.');
});
