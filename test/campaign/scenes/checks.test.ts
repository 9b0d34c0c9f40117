import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { tableOf } from '#test/support/party.ts';

/** An open session with one scene, attended by ready-made people or veterans of a template. */
async function atTable(gameId, ...people) {
  const campaign = await newCampaign(gameId);
  const { call } = campaign;
  const attendance = [];
  for (const person of people) {
    if (typeof person !== 'string') attendance.push(await tableOf(call).veteran('Ada', person));
    else attendance.push(...(await call('characters/copyReadyMade', { entryIds: [person] })).ids);
  }
  const { id: sessionId } = await call('sessions/create', { state: 'open', attendance });
  const { id: sceneId } = await call('scenes/create', { sessionId });
  const [characterId] = attendance;
  return {
    ...campaign,
    sessionId,
    add: (text) => call('scenes/addCheck', { sceneId, text }),
    chance: async (text) => (await call('scenes/tryCheck', { sessionId, text })).outlook.chances[0].chance,
    examples: async () => (await call('scenes/tryCheck', { sessionId, text: '' })).examples,
    /** Rolls for everyone, or takes the first character's real total. */
    async roll(text, real) {
      const { id } = await call('scenes/addCheck', { sceneId, text });
      return call('scenes/rollCheck', real === undefined ? { id } : { id, characterId, real });
    },
    conditions: async () => (await call('characters/get', { id: characterId })).conditions,
  };
}

const DUELIST = { templateId: 'brash-duelist', ratings: { stamina: '2D' } };

// Muller has REP 5 and SAV 4; a pirate has Marksmanship 4 with a tech 1 gun, Hand-to-Hand 6 and Endurance 8.
test.each([
  ['atz', 'muller', 'REP', (5 / 6) ** 2],
  ['atz', 'muller', 'rep -1 1', 1 - (2 / 6) ** 2],
  ['atz', 'muller', 'Pep or Sav 4', 1 / 16],
  ['atz', 'muller', 'Sav +1 5 x2: twice', 1 / 32 ** 2],
  ['atz', 'muller', 'Sav 4 and Pep 3', 1 / 16 / 8],
  ['atz', 'muller', 'Pep vs 3D', (1 - 20 / 64) / 2],
  ['atz', 'muller', 'Pep vs Oberst Muller’s Pep', (1 - 20 / 64) / 2],
  ['star-smuggler', 'pirate', 'Marksmanship', 10 / 36],
  ['star-smuggler', 'pirate', 'Hand-to-Hand', 15 / 36],
  ['star-smuggler', 'pirate', 'Endurance -1', 21 / 36],
  ['star-smuggler', 'pirate', '2 damage', null],
])('%s: %s has the exact chance at “%s”', async (gameId, person, text, expected) => {
  const chance = await (await atTable(gameId, person)).chance(text);
  expect(chance).toEqual(expected === null ? null : expect.closeTo(expected, 12));
});

test('a tie resists stress but loses an opposed roll, and a wound lowers the chance at once', async () => {
  const { chance, roll } = await atTable('x-corps', 'soldier');
  let byFace = 0;
  for (let face = 1; face <= 6; face++) byFace += (await chance(`Willpower ${face + 9}`)) / 6;
  expect(await chance('Stress 1D+9')).toBeCloseTo(byFace, 12);
  expect(await chance('Willpower vs 1d6+8')).toBeCloseTo(byFace, 12);
  const penalised = await chance('Dodge -1D 14');
  await roll('Wounded');
  expect(await chance('Dodge 14')).toBe(penalised);
});

// The soldier's Damage Resistance is 8, and a plain number is damage with no dice.
test.each([
  ['x-corps', 'soldier', 'Dodge 14, else 11 damage', 13, {}],
  ['x-corps', 'soldier', 'Dodge 14, else 12 damage', 14, {}],
  ['x-corps', 'soldier', 'Dodge 14, else 12 damage', 13, { wounds: 'wounded' }],
  ['x-corps', 'soldier', 'Dodge 14, else 12 damage x2', 13, { wounds: 'severely-wounded' }],
  ['x-corps', 'soldier', 'Dodge 14, else Strength 999, else 17 damage', 3, { wounds: 'incapacitated' }],
  [
    'x-corps',
    'soldier',
    'Dodge 99, else damage by margin',
    3,
    { wounds: 'mortally-wounded', status: 'dead' },
  ],
  ['x-corps', 'soldier', 'Stress 10', 6, { stress: 'stressed' }],
  ['x-corps', 'soldier', 'Dodge 9, else Panicked and Nervous', 3, { stress: 'panicked' }],
  ['heavy-gear', DUELIST, 'Dodge Moderate, else 40D damage', 14, { wounds: 'dying' }],
  ['helicopters', 'scout-pilot', 'Wits 2, else 40 damage', 1, { wounds: 'down' }],
  ['atz', 'muller', 'REP, else Lightly wounded', 1, { wounds: 'light' }],
  ['star-smuggler', 'pirate', 'Endurance, else 8 damage', 9, { hits: '8' }],
  ['star-smuggler', 'pirate', 'Endurance, else 9 damage', 9, { hits: '9', status: 'dead' }],
])('%s, %j: “%s” on a roll of %i leaves %j', async (gameId, person, text, real, expected) => {
  const { roll, conditions } = await atTable(gameId, person);
  await roll(text, real);
  expect(await conditions()).toEqual(expected);
});

test('a reroll revises the harm that a check did, and leaves its other dice as they fell', async () => {
  const { call, roll, conditions, workspace } = await atTable('x-corps', 'soldier');
  const [{ characterId }] = await roll('Dodge 14, else 1D+11 damage', 3);
  await call('ledger/adjust', { holderId: characterId, currency: 'guts', amount: 2, reason: 'Brave' });
  const [damage, dodge] = await call('dice/recent');
  const hurt = await conditions();
  expect(hurt.wounds).toBeDefined();
  expect(dodge.boosts).toMatchObject([{ effect: 'reroll' }]);
  const reroll = (real) => call('dice/spendAfter', { id: dodge.id, boost: dodge.boosts[0].id, real });

  const before = contentsOf(workspace);
  await reroll(13);
  expect(await conditions()).toEqual(hurt);
  expect((await call('dice/recent'))[0].id).toBe(damage.id);
  await call('history/undo');
  await reroll(14);
  expect(await conditions()).toEqual({});
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);

  await roll('Panicked');
  await expect(reroll(14)).rejects.toThrow('condition has changed since');
});

test('a reroll that fails brings on the harm that the first roll escaped', async () => {
  const { call, roll, conditions } = await atTable('x-corps', 'soldier');
  await roll('Dodge 14, else 12 damage', 14);
  const [{ id, boosts }] = await call('dice/recent');
  await call('dice/spendAfter', { id, boost: boosts[0].id, real: 13 });
  expect(await conditions()).toEqual({ wounds: 'wounded' });
});

test('harm that a reroll takes back leaves the log', async () => {
  const { call, roll, sessionId } = await atTable('x-corps', 'soldier');
  const told = async () =>
    (await call('log/list', { sessionId })).filter(({ text }) => text.includes('Wounded'));
  const [{ rollIds }] = await roll('Dodge 14, else 12 damage', 13);
  expect(await told()).toHaveLength(1);
  const { id, boosts } = (await call('dice/recent')).find(({ id }) => id === Object.values(rollIds)[0]);
  await call('dice/spendAfter', { id, boost: boosts[0].id, real: 14 });
  expect(await told()).toEqual([]);
});

test('everyone faces one throw of stress, and undo takes back every roll and mark', async () => {
  const { add, call, workspace } = await atTable('x-corps', 'soldier', 'sniper', 'student');
  const { id } = await add('Stress 9D');
  const before = contentsOf(workspace);
  const attempts = await call('scenes/rollCheck', { id });
  expect(new Set(attempts.map(({ story }) => /fails (\d+)/.exec(story[0])[1])).size).toBe(1);
  expect(attempts.filter(({ effects }) => effects.length > 0)).toHaveLength(3);
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
});

test.each([
  ['heavy-gear', DUELIST],
  ['x-corps', 'soldier'],
  ['open-d6', {}],
  ['helicopters', 'scout-pilot'],
  ['atz', 'muller'],
  ['star-smuggler', 'pirate'],
])('%s: every example that it offers can be rolled', async (gameId, person) => {
  const { examples, roll, call } = await atTable(gameId, person);
  for (const text of await examples()) {
    expect((await roll(text))[0].story[0], text).toContain('→');
    await call('history/undo');
  }
});

test('a check that cannot be read is refused with the reason', async () => {
  const { add } = await atTable('heavy-gear', DUELIST);
  const cases = {
    'Juggling 12': 'Nobody has a rating called “Juggling”',
    'Stress 2D': 'no rules for stress',
    'Dodge 10, else': 'Say what is rolled',
    'Dodge 10, else damage': 'how much damage',
    'Dodge vs the wind': 'neither a dice code nor',
    'Dodge 10 vs 3D': 'both a difficulty and an opponent',
    '2D damage, else Dodge 10': 'Only a roll can fail',
    'Dodge 10 x21': '1 to 20 times',
    'Dodge 10 x20, else Dodge 10 x20': 'limit of 200 rolls',
    '101D damage': 'limit is 100 dice',
  };
  for (const [text, reason] of Object.entries(cases)) await expect(add(text), text).rejects.toThrow(reason);
});

test('a check follows its opponent’s new name', async () => {
  const { call, add } = await atTable('atz', 'muller');
  const { ids } = await call('characters/copyReadyMade', { entryIds: ['muller'], kind: 'npc' });
  const rename = (name) => call('characters/edit', { id: ids[0], changes: { name } });
  await rename('Dr. Voss');
  const { id } = await add('Pep vs dr. voss’s Pep: the stare');
  await rename('Kranz');
  expect((await call('scenes/rollCheck', { id })).length).toBe(1);
});
