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

it('swaps two rooms of the deck plan', async () => {
  const { board, edit } = await withEncounter('star-smuggler', 'boarding-as-reported');
  await edit({ action: 'room', room: 0, x: 45, y: 15 });
  const across = Object.fromEntries((await board()).places.map(({ name, x }) => [name, Math.floor(x / 10)]));
  expect([across.Pilotage, across.Engineering]).toEqual([4, 0]);
});

it('prints a board with its roster', async () => {
  const { call, id } = await withEncounter('star-smuggler', 'boarding-as-reported');
  const { bytes } = await call('print/pdf', { kind: 'boards', ids: [id] });
  const [page] = await expectInk(bytes);
  for (const text of ['Boat Hold', '3 a round', 'Second Engineer', 'Endurance 8 of 8'])
    expect(page).toContain(text);
});
