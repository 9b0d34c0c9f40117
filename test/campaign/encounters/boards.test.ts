import { expect, it } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { expectInk } from '#test/support/pdf.ts';

async function withEncounter(gameId, readyId) {
  const { call } = await newCampaign(gameId);
  const { id } = await call('encounters/create', { readyId });
  const board = async () => (await call('encounters/get', { id })).opening.board;
  return { call, id, board, edit: (choice) => call('encounters/editBoard', { id, choice }) };
}

it('keeps a changed map with its encounter, undoes it, and takes only terrain tools', async () => {
  const { call, board, edit } = await withEncounter('atz', 'evacuation-as-printed');
  const houses = async () => (await board()).places.filter(({ ground }) => ground === 'building');
  await edit({ action: 'build', x: 48, y: 0, width: 6, height: 4, floors: 3 });
  expect((await houses()).at(-1)).toMatchObject({ name: 'House I', x: 42, y: 0, note: '3 floors' });
  await call('history/undo', {});
  expect(await houses()).toHaveLength(8);
  await expect(edit({ action: 'zombies' })).rejects.toThrow('cannot be done now');
});

it('counts an evacuation in turns', async () => {
  const { call, id } = await withEncounter('atz', 'evacuation-as-printed');
  await call('fights/start', { id });
  await call('fights/finish', { id });
  expect((await call('encounters/summary', { id })).result).toBe('The fight is broken off in turn 1.');
});

it('swaps two rooms of the deck plan', async () => {
  const { board, edit } = await withEncounter('star-smuggler', 'boarding-as-reported');
  await edit({ action: 'room', room: 0, x: 45, y: 15 });
  const across = Object.fromEntries((await board()).places.map(({ name, x }) => [name, Math.floor(x / 10)]));
  expect([across.Pilotage, across.Engineering]).toEqual([4, 0]);
});

it('pays a beaten band’s loot into the party purse as the fight is finished', async () => {
  const { call, id } = await withEncounter('star-smuggler', 'boarding-as-reported');
  await call('campaign/setHouseRule', { rule: 'boarders', choice: '2d6' });
  await call('fights/start', { id });
  await call('fights/play', { id, move: { kind: 'auto', until: 'end' } });
  const { log } = await call('fights/get', { id });
  const [, loot] = /loot worth S (\d+)/.exec(log.map(({ text }) => text).join(' '));
  await call('fights/finish', { id });
  const { rows } = await call('ledger/list', { holderId: 0 });
  expect(rows).toMatchObject([
    { amount: loot * 100, currency: 'money', reason: expect.stringMatching(/^Loot/) },
  ]);
});

it('tells in one line of those who leave together', async () => {
  const { call, id } = await withEncounter('star-smuggler', 'boarding-as-reported');
  await call('fights/start', { id });
  await call('fights/play', {
    id,
    move: { kind: 'edit', edit: { kind: 'withdraw', side: 0, status: 'fled' } },
  });
  expect((await call('fights/get', { id })).log.map(({ text }) => text)).toContain(
    'Duke, Emily, First Gunner, Second Gunner and 5 more leave the field.',
  );
});

it('offers to end a mission as its last fight ended', async () => {
  const { call, id } = await withEncounter('star-smuggler', 'boarding-as-reported');
  const mission = await call('missions/create', { name: 'The run' });
  await call('encounters/edit', { id, changes: { missionId: mission.id } });
  const offered = async () => (await call('missions/endingChoices', { id: mission.id })).lastFight;
  await call('fights/start', { id });
  await call('fights/play', { id, move: { kind: 'edit', edit: { kind: 'end', winners: [1] } } });
  expect(await offered()).toBe(null);
  await call('fights/finish', { id });
  expect(await offered()).toBe('lost');
});

it('ticks off the scene whose fight is finished', async () => {
  const { call, id } = await withEncounter('star-smuggler', 'boarding-as-reported');
  const { id: sessionId } = await call('sessions/create', {});
  await call('sessions/start', { id: sessionId });
  await call('scenes/create', { sessionId, title: 'Grapples' });
  await call('scenes/create', { sessionId, title: 'Boarders', encounterIds: [id] });
  await call('fights/start', { id });
  await call('fights/finish', { id });
  expect((await call('scenes/plan', { sessionId })).map(({ state }) => state)).toEqual(['planned', 'played']);
});

it('prints a board with its roster', async () => {
  const { call, id } = await withEncounter('star-smuggler', 'boarding-as-reported');
  const { bytes } = await call('print/pdf', { kind: 'boards', ids: [id] });
  const [page] = await expectInk(bytes);
  for (const text of ['Boat Hold', '3 a round', 'Shut door', 'Second Engineer', 'Endurance 8 of 8'])
    expect(page).toContain(text);
});
