import { describe, expect, test } from 'vitest';
import { importingInto } from '#test/support/importing.ts';
import { importInto } from '#test/support/own-files.ts';

const roster = (dodge, points, money, kit = '3 Flashlight') => ({
  'roster.csv': `Name,Player,Template,Dexterity,Dodge,Character Points,Money,Equipment\nAsh,Sam,Grunt,3D,${dodge},${points},${money},${kit}`,
});
const FIRST = roster('4D', 10, 500);

/** As a campaign of format 1 is, which remembers no import. */
const forget = ({ workspace: { file } }) => file.db.exec('DELETE FROM imports');

/** Ash is imported, buys a pip of Dodge for 4 CP and a cutlass for $100, and loses every flashlight. */
async function playedAsh() {
  const campaign = await importingInto('heavy-gear');
  const { call, bring, person, ratings } = campaign;
  await bring(FIRST);
  const { id } = person('Ash');
  await call('advances/buy', { characterId: id, target: { kind: 'rating', id: 'dodge' } });
  await call('equipment/lose', { id: (await call('equipment/get', { holderId: id })).stacks[0].id });
  await call('equipment/buy', { holderId: id, itemId: 'cutlass', price: 10_000 });
  async function books(name = 'Ash') {
    const { stacks } = await call('equipment/get', { holderId: id });
    const kit = Object.fromEntries(stacks.map(({ itemId, quantity }) => [itemId, quantity]));
    return { dodge: ratings(name).Dodge, ...(await call('ledger/balances', { holderId: id })), kit };
  }
  return { ...campaign, id, books };
}
const PLAYED = { dodge: '4D+1', points: 6, money: 40_000, kit: { cutlass: 1 } };

describe.each([
  ['remembered', () => {}],
  ['from before imports were remembered', forget],
])('a roster %s', (_, age) => {
  test('changes nothing when it is imported again', async () => {
    const campaign = await playedAsh();
    age(campaign);
    expect((await campaign.bring(FIRST)).records).toMatchObject([{ outcome: 'unchanged' }]);
    expect(await campaign.books()).toEqual(PLAYED);
  });

  test('changes nothing when it is imported again after a later one', async () => {
    const campaign = await playedAsh();
    age(campaign);
    await campaign.bring(roster('5D', 2, 50, '1 Flashlight'));
    await campaign.bring(FIRST);
    expect(await campaign.books()).toEqual({
      dodge: '5D',
      points: 2,
      money: 5000,
      kit: { cutlass: 1, flashlight: 1 },
    });
  });

  test('charges nothing twice when a later one agrees with what was bought', async () => {
    const campaign = await playedAsh();
    age(campaign);
    await campaign.bring(roster('4D+1', 6, 400));
    expect(await campaign.books()).toEqual(PLAYED);
  });

  test('is followed by a later one’s new values, each of them shown', async () => {
    const campaign = await playedAsh();
    const { call, bring, books, id } = campaign;
    age(campaign);
    const later = roster('5D', 2, 500, '2 Flashlight');
    expect((await bring(later, { dryRun: true })).records[0].remarks).toEqual([
      'Dodge 4D+1 → 5D.',
      expect.stringMatching(/ 6 CP → 2 CP\.$/),
      'Flashlight 0 → 2.',
    ]);
    await bring(later);
    expect(await books()).toEqual({
      dodge: '5D',
      points: 2,
      money: 40_000,
      kit: { cutlass: 1, flashlight: 2 },
    });
    const { rows } = await call('ledger/list', { holderId: id, currency: 'points' });
    expect(rows[0]).toMatchObject({
      kind: 'adjustment',
      amount: -4,
      reason: 'Brought to 2 CP by roster.csv',
    });
  });
});

test('an import that was undone is new again', async () => {
  const { call, bring, books } = await playedAsh();
  await bring(roster('4D', 1, 500));
  await call('history/undo');
  await bring(roster('4D', 1, 500));
  expect(await books()).toEqual({ ...PLAYED, points: 1 });
});

test('a rating that falls below an advance refunds it, and says so', async () => {
  const { bring, books } = await playedAsh();
  const { records } = await bring(roster('3D+2', 10, 500));
  expect(records[0].remarks).toEqual([
    'Dodge 4D+1 → 3D+2.',
    'Dodge 4D → 4D+1 is taken back, and 4 CP refunded.',
  ]);
  expect(await books()).toEqual({ ...PLAYED, dodge: '3D+2', points: 10 });
});

test('a character who was renamed and corrected is still known, and stays so', async () => {
  const { call, bring, books, id } = await playedAsh();
  await call('characters/edit', { id, changes: { name: 'Ashley' } });
  const { rows } = await call('ledger/list', { holderId: id, currency: 'money' });
  await call('ledger/correct', { id: rows.at(-1).id, amount: 30_000, reason: 'Agreed' });
  await bring(FIRST);
  await bring(roster('4D', 7, 500));
  expect(await call('characters/list')).toHaveLength(1);
  expect(await books('Ashley')).toEqual({ ...PLAYED, points: 7, money: 20_000 });
});

test('a later stat block drops the skills that it no longer lists, and changes its gear’s numbers', async () => {
  const { call, bring, ratings, person } = await importingInto('heavy-gear');
  const block = (skills, damage) => ({
    'guard.txt': `Guard: Dexterity 3D, ${skills}, Strength 3D. Equipment: zapper (damage ${damage}).`,
  });
  await bring(block('dodge 4D, juggling 5D', '4D'));
  await bring(block('dodge 4D', '5D'));
  expect(ratings('Guard')).toMatchObject({ Dodge: '4D' });
  expect(ratings('Guard')).not.toHaveProperty('Juggling');
  const { stacks } = await call('equipment/get', { holderId: person('Guard').id });
  expect(stacks.map(({ quantity, item }) => [quantity, JSON.stringify(item)])).toEqual([
    [1, expect.stringContaining('5D')],
  ]);
});

test.each([
  ['remembered', () => {}],
  ['from before imports were remembered', forget],
])('a character file %s adds nobody after they have been played', async (_, age) => {
  const home = await playedAsh();
  const file = await home.call('export/character', { id: home.id });
  const other = await importingInto('heavy-gear');
  await importInto(other, file);
  const { id } = other.person('Ash');
  await other.call('advances/buy', { characterId: id, target: { kind: 'rating', id: 'dodge' } });
  await other.call('equipment/buy', { holderId: id, itemId: 'flashlight', price: 100 });
  age(other);
  expect(await importInto(other, file)).toMatchObject([{ outcome: 'unchanged' }]);
  expect(await other.call('characters/list')).toHaveLength(1);
});

describe('an awards log', () => {
  const log = (...rows) => ({ 'awards.csv': ['Session,Character,Amount,Reason', ...rows].join('\n') });

  /** Ash and Bo, who played one session. */
  async function party() {
    const campaign = await importingInto('heavy-gear');
    const { call, bring, person } = campaign;
    await bring({ 'party.csv': 'Name,Player,Dexterity\nAsh,Sam,3D\nBo,Kim,3D' });
    await call('sessions/create', { state: 'played', date: '2025-03-08' });
    const points = (...names) =>
      Promise.all(
        names.map(async (name) => (await call('ledger/balances', { holderId: person(name).id })).points ?? 0),
      );
    return { ...campaign, points };
  }

  test('waits to be told whose a row with no name is', async () => {
    const { bring, points, person } = await party();
    const files = log('1,Ash,3,Rescue', '1,,5,Best plan');
    await expect(bring(files)).rejects.toThrow('line 3: This award has no name');
    await bring(files, { answers: { 'who:': String(person('Bo').id) } });
    expect(await points('Ash', 'Bo')).toEqual([3, 5]);
  });

  test('with no names at all is for everyone', async () => {
    const { bring, points } = await party();
    await bring({ 'awards.csv': 'Session,Amount,Reason\n1,5,Rescue' }, { as: 'awards' });
    expect(await points('Ash', 'Bo')).toEqual([5, 5]);
  });

  test('gives to the party of that session, not of today', async () => {
    const { call, bring, points, person } = await party();
    await call('sessions/create', { state: 'played', date: '2025-03-15' });
    await call('characters/setStatus', { id: person('Bo').id, status: 'dead' });
    await bring({ 'party.csv': 'Name,Player,Dexterity\nCy,Kim,3D' });
    await bring(log('1,Everyone,5,Rescue'));
    await bring({ 'columns.csv': 'Session,Ash,Bo\n1,1,2' }, { as: 'awards' });
    expect(await points('Ash', 'Bo', 'Cy')).toEqual([6, 7, 0]);
  });

  test.each([
    ['remembered', () => {}],
    ['from before imports were remembered', forget],
  ])('%s leaves a correction by hand alone, and a session that was recorded since', async (_, age) => {
    const campaign = await party();
    const { call, bring, points, person } = campaign;
    const files = log('1,Ash,3,Rescue', '2,Bo,4,Ambush');
    await bring(files);
    const { rows } = await call('ledger/list', { holderId: person('Ash').id });
    await call('ledger/correct', { id: rows[0].id, amount: 1, reason: 'Misread' });
    await call('sessions/create', { state: 'played', date: '2025-03-15' });
    age(campaign);
    await bring(files);
    expect(await points('Ash', 'Bo')).toEqual([1, 4]);
  });

  test('is known again after the sessions are renumbered, and takes only new amounts and rows', async () => {
    const { call, bring, points } = await party();
    const first = log('1,Ash,3,Rescue', '1,Everyone,1,Play', '1,Everyone,1,Play');
    await bring(first);
    await call('sessions/create', { state: 'played', date: '2025-03-01' });
    await bring(first);
    expect(await points('Ash', 'Bo')).toEqual([5, 2]);
    await bring(log('1,Ash,4,Rescue', '1,Everyone,1,Play', '1,Everyone,1,Play', '2,Bo,7,Ambush'));
    await bring(first);
    expect(await points('Ash', 'Bo')).toEqual([6, 9]);
  });
});
