import { expect, test } from 'vitest';
import { characters, partyOf } from '#main/campaign/characters/characters.ts';
import { sheetOf } from '#main/campaign/characters/person.ts';
import { games } from '#main/rules/games/index.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { addEntry, importInto, jsonOf } from '#test/support/own-files.ts';
import { png } from '#test/support/pictures.ts';

function ratingsOf({ workspace: { file } }, id) {
  const { groups, features } = sheetOf(file, characters.get(file, id));
  const lines = groups.flatMap(({ head, lines }) => [head ?? [], lines].flat());
  return [...lines.map(({ name, text }) => `${name} ${text}`), ...features.map(({ name }) => name)];
}

const idIn = ([{ route }]) => Number(route.split('/').at(-1));

test.each(games.map(({ id }) => id))(
  'a played %s character arrives with their ratings and balances, once',
  async (gameId) => {
    const home = await newCampaign(gameId, { demo: true });
    const other = await newCampaign(gameId);
    const [{ id }] = partyOf(home.workspace.file);
    const file = await home.call('export/character', { id });
    const arrived = idIn(await importInto(other, file));

    expect(ratingsOf(other, arrived)).toEqual(ratingsOf(home, id));
    expect(jsonOf(await other.call('export/character', { id: arrived })).character).toEqual(
      jsonOf(file).character,
    );
    expect(await importInto(other, file)).toMatchObject([{ outcome: 'unchanged' }]);
    expect((await other.call('campaign/check')).problems).toEqual([]);
  },
);

test('they bring their pictures and the homebrew that they use, and change nobody else’s sheet', async () => {
  const home = await newCampaign('open-d6');
  const magic = await addEntry(home, 'attributes', { name: 'Magic' });
  const hexes = await addEntry(home, 'skills', { name: 'Hexes', parent: magic });
  const { id: wand } = await home.call('catalog/add', { name: 'Wand' });
  await home.call('catalog/add', { name: 'Secret weapon' });
  await home.call('catalog/edit', { itemId: 'rope', changes: { price: 1 } });
  const templateId = await addEntry(home, 'templates', {
    name: 'Witch',
    [`ratings.${hexes}`]: '1D',
    kit: [{ itemId: wand }, { itemId: 'rope' }],
  });
  const { id } = await home.call('characters/create', { name: 'Agnes', templateId });
  await home.call('characters/finish', { id });
  const { hash } = await home.call('pictures/add', { data: png(20, 20).toString('base64') });
  await home.call('characters/edit', { id, changes: { portrait: hash } });

  const other = await newCampaign('open-d6');
  const {
    ids: [local],
  } = await other.call('characters/copyReadyMade', { entryIds: ['thug'] });
  const before = ratingsOf(other, local);
  const file = await home.call('export/character', { id });
  const records = await importInto(other, file);

  expect(JSON.stringify(jsonOf(file))).not.toContain('Secret weapon');
  expect(records[0].remarks).toEqual(['This campaign keeps its own version of Rope.']);
  expect(ratingsOf(other, idIn(records))).toEqual(ratingsOf(home, id));
  expect(ratingsOf(other, local)).toEqual(before);
  expect((await other.call('pictures/get', { hash })).mime).toBe('image/png');
  await expect(importInto(await newCampaign('atz'), file)).rejects.toThrow('is for OpenD6');
});
