import { describe, expect, test } from 'vitest';
import { totalOf } from '#shared/dice/pool.ts';
import { PARTY } from '#shared/ledger.ts';
import { newCompany } from '#test/support/company.ts';

async function pair() {
  const party = await newCompany('heavy-gear');
  const jayde = await party.join('Jayde', { templateId: 'brash-duelist' });
  const teo = await party.join('Teo', { templateId: 'shy-techy' });
  const rounds = async (holderId) =>
    (await party.call('equipment/get', { holderId })).stacks.map((stack) => stack.rounds);
  return { ...party, jayde, teo, rounds };
}

test('armour changes the sheet only while it is worn', async () => {
  const { call, jayde, teo } = await pair();
  async function dodge(id) {
    const { sheet } = await call('characters/get', { id });
    return totalOf(
      sheet.groups.flatMap(({ lines }) => lines).find((line) => line.id === 'dodge').pool.modifiers,
    );
  }
  const { id } = await call('equipment/add', { holderId: jayde, itemId: 'turtleshell' });
  await call('equipment/wear', { id, worn: false });
  expect(await dodge(jayde)).toEqual({ dice: 3, pips: 0 });
  await call('equipment/wear', { id, worn: true });
  expect(await dodge(jayde)).toEqual({ dice: 2, pips: 0 });
  const passed = await call('equipment/handOver', { id, toId: teo });
  await call('equipment/wear', { ...passed, worn: false });
  expect([await dodge(jayde), await dodge(teo)]).toEqual([
    { dice: 3, pips: 0 },
    { dice: 2, pips: 1 },
  ]);
  const rope = await call('equipment/add', { holderId: jayde, itemId: 'rope' });
  await expect(call('equipment/wear', { ...rope, worn: true })).rejects.toThrow('Rope cannot be worn.');
});

test('a helmet goes on with a vest, but not with another helmet', async () => {
  const { call, teo: holderId } = await pair();
  for (const itemId of ['flak-vest', 'flak-helmet', 'pilot-helmet'])
    await call('equipment/add', { holderId, itemId });
  const { stacks } = await call('equipment/get', { holderId });
  expect(stacks.flatMap(({ worn, itemId }) => (worn ? itemId : [])).sort()).toEqual([
    'flak-helmet',
    'flak-vest',
  ]);
});

test('new crew come suited, and a suit that arrives goes on whoever has none on', async () => {
  const { call } = await newCompany('star-smuggler');
  const { id: holderId } = await call('characters/create', { name: 'Nell', templateId: 'engineer' });
  await call('characters/finish', { id: holderId });
  const stacks = async (holderId) => (await call('equipment/get', { holderId })).stacks;
  const worn = async (holderId) => (await stacks(holderId)).filter((each) => each.worn);
  const [first] = await worn(holderId);
  expect((await stacks(holderId)).map(({ itemId }) => itemId).sort()).toEqual([
    'military-suit',
    'side-arm-tl3',
  ]);
  const spare = await call('equipment/add', { holderId, itemId: 'suit' });
  expect(await worn(holderId)).toMatchObject([{ itemId: 'military-suit' }]);
  await call('equipment/lose', spare);
  const stowed = await call('equipment/handOver', { id: first.id, toId: PARTY });
  expect(await worn(PARTY)).toEqual([]);
  const back = await call('equipment/handOver', { ...stowed, toId: holderId });
  expect(await worn(holderId)).toMatchObject([back]);
  await call('equipment/lose', back);
  await call('equipment/buy', { holderId, itemId: 'suit', price: 0 });
  expect(await worn(holderId)).toMatchObject([{ itemId: 'suit' }]);
});

test('a mission’s kit is recalled from whoever has it now, and their own things stay', async () => {
  const { call, held, jayde, teo } = await pair();
  const { id: missionId } = await call('missions/create', { name: 'Raid' });
  await call('equipment/add', { holderId: teo, itemId: 'frag-grenade' });
  const { id } = await call('equipment/issue', {
    holderId: jayde,
    itemId: 'frag-grenade',
    quantity: 4,
    missionId,
  });
  await call('equipment/handOver', { id, quantity: 3, toId: teo });
  expect([await held(jayde), await held(teo)]).toEqual([{ 'frag-grenade': 1 }, { 'frag-grenade': 4 }]);
  await call('equipment/recallMissionKit', { missionId });
  expect([await held(jayde), await held(teo)]).toEqual([{}, { 'frag-grenade': 1 }]);
});

test('a weapon passes to another holder with the rounds that were left in it', async () => {
  const { call, held, rounds, jayde, teo } = await pair();
  const { id } = await call('equipment/add', { holderId: jayde, itemId: 'paxton-r23' });
  await call('equipment/fire', { id, rounds: 12 });
  await call('equipment/handOver', { id, toId: teo });
  expect([await held(jayde), await rounds(teo)]).toEqual([{}, [{ left: 18, full: 30 }]]);
});

describe('ammunition', () => {
  test('carries over between sessions, runs out, and comes back with a resupply', async () => {
    const { call, rounds, jayde } = await pair();
    const session = await call('sessions/create', { state: 'open' });
    const { id } = await call('equipment/add', { holderId: jayde, itemId: 'paxton-p9' });
    await call('equipment/fire', { id, rounds: 10 });
    await call('sessions/end', { id: session.id });
    await call('sessions/create', { state: 'open' });
    await expect(call('equipment/fire', { id, rounds: 6 })).rejects.toThrow('has 5 left');
    await call('equipment/resupply', { holderId: jayde });
    expect(await rounds(jayde)).toEqual([{ left: 15, full: 15 }]);
  });

  test('is neither made nor lost when a stack of guns is split', async () => {
    const { call, rounds, jayde } = await pair();
    const { id } = await call('equipment/add', { holderId: jayde, itemId: 'paxton-p9', quantity: 2 });
    await call('equipment/fire', { id, rounds: 20 });
    await call('equipment/handOver', { id, quantity: 1, toId: PARTY });
    expect([await rounds(jayde), await rounds(PARTY)]).toEqual([
      [{ left: 0, full: 15 }],
      [{ left: 10, full: 15 }],
    ]);
  });

  test('from a spare clip uses the clip up', async () => {
    const { call, join, held } = await newCompany('x-corps');
    const holderId = await join('Mara');
    const { id } = await call('equipment/add', { holderId, itemId: 'handgun' });
    const clips = await call('equipment/add', { holderId, itemId: 'spare-clip', quantity: 4 });
    await call('equipment/fire', { id, rounds: 7 });
    await expect(call('equipment/reload', { id, fromId: id })).rejects.toThrow('is not ammunition');
    await call('equipment/reload', { id, fromId: clips.id });
    expect(await held(holderId)).toEqual({ handgun: 1, 'spare-clip': 3 });
    await expect(call('equipment/reload', { id })).rejects.toThrow('needs no reloading');
  });
});

test.each([
  ['doctor', 'side-arm-tl3', false],
  ['engineer', 'side-arm-tl3', true],
  ['engineer', 'heavy-tl4', false],
  ['gunner', 'explosive-tl4', true],
  ['gunner', 'axe', false],
])('in Star Smuggler, a %s may be handed a %s: %s', async (templateId, itemId, allowed) => {
  const { call, join, held } = await newCompany('star-smuggler');
  const toId = await join('Nell', { templateId });
  const { id } = await call('equipment/add', { holderId: PARTY, itemId });
  if (!allowed) await expect(call('equipment/handOver', { id, toId })).rejects.toThrow('may not carry');
  await call('equipment/handOver', { id, toId, ...(!allowed && { override: 'Needs must' }) });
  // What was overridden once does not stand in the way of anything else.
  await call('equipment/add', { holderId: toId, itemId: 'suit' });
  expect(await held(toId)).toEqual({ [itemId]: 1, suit: 1 });
});

test('in All Things Zombie, supplies are shared out and eaten', async () => {
  const { call, join, held } = await newCompany('atz');
  const toId = await join('Anke');
  const { id } = await call('equipment/add', { holderId: PARTY, itemId: 'food', quantity: 6 });
  const share = await call('equipment/handOver', { id, quantity: 2, toId });
  await call('equipment/lose', { id: share.id, quantity: 1, how: 'used' });
  expect([await held(PARTY), await held(toId)]).toEqual([{ food: 4 }, { food: 1 }]);
});

describe('the catalog', () => {
  const listed = async (call, itemId) => (await call('catalog/list')).find(({ id }) => id === itemId);

  test('a copy has numbers of its own, and whoever has it keeps it once it is withdrawn', async () => {
    const { call, jayde } = await pair();
    const { id: itemId } = await call('catalog/add', {
      name: 'Long Tom',
      copyOf: 'paxton-r23',
      values: { 'weapon.damage': '6d + 1' },
    });
    expect((await listed(call, itemId)).numbers).toBe(
      (await listed(call, 'paxton-r23')).numbers.replace('5D+2', '6D+1'),
    );
    await call('equipment/add', { holderId: jayde, itemId });
    await call('catalog/edit', { itemId, changes: { withdrawn: true } });
    expect(await listed(call, itemId)).toMatchObject({ origin: 'own', withdrawn: true });
    expect(JSON.stringify((await call('characters/get', { id: jayde })).sheet.tables)).toContain('Long Tom');
  });

  test('one of the game’s items can be changed, and put back', async () => {
    const { call } = await pair();
    await call('catalog/edit', { itemId: 'rope', changes: { price: null } });
    expect(await listed(call, 'rope')).toMatchObject({ origin: 'changed', price: null });
    await call('catalog/restore', { itemId: 'rope' });
    expect(await listed(call, 'rope')).toMatchObject({ origin: 'game', price: 1000 });
  });

  test.each([
    [{ 'weapon.damage': 'lots' }, 'is not a dice code'],
    [{ 'weapon.damage': '3D', 'weapon.range': 'far' }, 'must be a number'],
    [{ 'weapon.range': '20' }, 'needs a usable value for "Damage'],
    [{ colour: 'red' }, 'but no "colour"'],
  ])('numbers such as %j are refused', async (values, message) => {
    const { call } = await pair();
    await expect(call('catalog/add', { name: 'Odd gun', values })).rejects.toThrow(message);
  });

  test.each(['heavy-gear', 'x-corps', 'helicopters', 'atz', 'star-smuggler'])(
    'in %s, a new item takes the numbers that the form shows for one of the game’s',
    async (gameId) => {
      const { call } = await newCompany(gameId);
      const item = (await call('catalog/list')).find(({ numbers }) => numbers);
      const { values } = await call('catalog/form', { itemId: item.id });
      const { id } = await call('catalog/add', { name: 'Typed in', magazine: item.magazine, values });
      expect((await listed(call, id)).numbers).toBe(item.numbers);
    },
  );
});
