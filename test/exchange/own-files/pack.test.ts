import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { addEntry, importInto, jsonOf } from '#test/support/own-files.ts';

const own = async ({ call }, shelf) =>
  (await call('homebrew/list', { shelf })).filter(({ origin }) => origin !== 'game').map(({ name }) => name);
const outcomes = (records) => Object.fromEntries(records.map(({ name, outcome }) => [name, outcome]));

async function brewery() {
  const campaign = await newCampaign('open-d6');
  const { id: itemId } = await campaign.call('catalog/add', {
    name: 'Whip',
    values: { 'weapon.damage': '1D' },
  });
  await campaign.call('catalog/add', { name: 'Hat' });
  const skill = await addEntry(campaign, 'skills', { name: 'Archaeology', parent: 'knowledge' });
  await addEntry(campaign, 'templates', { name: 'Digger', [`ratings.${skill}`]: '1D', kit: [{ itemId }] });
  return { ...campaign, itemId };
}

test('a pack brings what its entries need, and never lands on the other campaign’s own homebrew', async () => {
  const pack = await (await brewery()).call('export/pack', { name: 'Digs', kinds: ['templates'] });
  const other = await newCampaign('open-d6');
  await other.call('catalog/add', { name: 'Lantern' });
  expect(outcomes(await importInto(other, pack))).toEqual({
    Archaeology: 'added',
    Digger: 'added',
    Whip: 'added',
  });
  expect(await own(other, 'items')).toEqual(['Lantern', 'Whip']);
});

test('a second import updates, and a pack that comes home adds nothing', async () => {
  const home = await brewery();
  const other = await newCampaign('open-d6');
  await importInto(other, await home.call('export/pack', { name: 'Digs' }));
  await home.call('catalog/edit', { itemId: home.itemId, changes: { price: 900 } });
  const unchanged = { Archaeology: 'unchanged', Digger: 'unchanged', Hat: 'unchanged' };
  expect(outcomes(await importInto(other, await home.call('export/pack', { name: 'Digs' })))).toEqual({
    ...unchanged,
    Whip: 'updated',
  });
  expect(outcomes(await importInto(home, await other.call('export/pack', { name: 'Back' })))).toEqual({
    ...unchanged,
    Whip: 'unchanged',
  });
});

test('two copies of one campaign may each give an id to something different', async () => {
  const [first, twin] = [await newCampaign('open-d6'), await newCampaign('open-d6')];
  await importInto(twin, await first.call('export/campaign', { as: 'json' }));
  expect(await first.call('catalog/add', { name: 'Whip' })).toEqual(
    await twin.call('catalog/add', { name: 'Hat' }),
  );
  await importInto(first, await twin.call('export/pack', { name: 'Hats' }));
  expect(await own(first, 'items')).toEqual(['Whip', 'Hat']);
});

test('a pack that would break a sheet is refused whole', async () => {
  const pack = await (await brewery()).call('export/pack', { name: 'Digs' });
  const other = await newCampaign('open-d6');
  const before = contentsOf(other.workspace);
  const damages = [
    [
      ({ entries }) => (entries.items[0].stats.weapon.damage = 'lots'),
      'Whip needs a usable value for "weapon.damage"',
    ],
    [({ entries }) => delete entries.items, 'Digger cannot be used'],
    [({ entries }) => (entries.templates[0].opening = { gold: 1 }), '"gold"'],
    [({ entries }) => (entries.ratings[0].parent = entries.ratings[0].id), 'never under another skill'],
    [({ entries }) => (entries.items[1].name = ''), '"entries.items.1.name" cannot be empty'],
    [({ entries }) => entries.items.push(entries.items[0]), 'more than once'],
    [
      ({ entries }) => (entries.tables = [{ id: 'odd', name: 'Odd', dice: 'some', rows: [] }]),
      'Odd cannot be used',
    ],
    [(json) => (json.game = 'atz'), 'is for All Things Zombie'],
  ];
  for (const [damage, message] of damages) {
    const json = jsonOf(pack);
    damage(json);
    await expect(importInto(other, json)).rejects.toThrow(message);
  }
  expect(contentsOf(other.workspace)).toEqual(before);
});

test('random tables go to any game', async () => {
  const home = await newCampaign('open-d6');
  await home.call('tables/create', { name: 'Weather', rows: [{ low: 1, high: 6, text: 'Rain' }] });
  const other = await newCampaign('helicopters');
  await importInto(other, await home.call('export/pack', { name: 'Skies' }));
  expect(await own(other, 'tables')).toEqual(['Weather']);
});
