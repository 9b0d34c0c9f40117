import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { inlinesOf } from '#shared/markdown/tree.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';

async function wiki(options) {
  const { call, workspace } = await newCampaign('heavy-gear', options);
  const note = async (name, fields) => (await call('notes/create', { name, ...fields })).id;
  const body = async (id) => (await call('notes/get', { id })).body;
  const reached = async (text) =>
    inlinesOf(await call('prose/read', { text })).flatMap((node) => ('to' in node ? [node.to] : []));
  const rename = (id, name) => call('notes/edit', { id, changes: { name } });
  return { call, workspace, note, body, reached, rename };
}

test('links reach notes, characters, vehicles, items, tables and sessions', async () => {
  const { call, reached } = await wiki({ demo: true });
  await call('tables/create', { name: 'Weather', dice: '1d6', rows: [] });
  const links = await reached(
    '[[Knife Gap]] [[Corvin Hale]] [[Sidewinder]] [[Cutlass]] [[Weather]] [[Session 2]] [[Six tankers]] [[Nothing]]',
  );
  expect(links.map((to) => to?.kind)).toEqual([
    'note',
    'character',
    'vehicle',
    'item',
    'table',
    'session',
    'session',
    undefined,
  ]);
});

test('a link finds its note by path, then by name or alias, whatever the case', async () => {
  const { note, reached } = await wiki();
  const north = await note('Last Light', { folder: 'World/North', aliases: ['The Lamp'] });
  const south = await note('Last Light', { folder: 'World/South' });
  const links = await reached(
    `[[last-light]] [[south/Last Light#Inn|x]] [[the lamp]] [[Last Light#${south}]] [[gone/Last Light.md]]`,
  );
  expect(links.map(({ id }) => id)).toEqual([north, south, north, south, north]);
});

test('a rename rewrites the links everywhere in its own step, keeping labels, headings and aliases', async () => {
  const { call, workspace, note, body, rename } = await wiki();
  const quay = await note('Quay', { aliases: ['Dock'] });
  const source = await note('Tides', {
    body: '[[quay]] [[Quay#Inn|the inn]] | [[Quay\\|it]] | [[Dock]] Quay',
  });
  const { id } = await call('missions/create', { name: 'Raid', briefing: 'Take [[Quay]].' });
  const before = contentsOf(workspace);
  await rename(quay, 'Pier $& [2]');
  expect(await body(source)).toBe(
    '[[Pier $& 2]] [[Pier $& 2#Inn|the inn]] | [[Pier $& 2\\|it]] | [[Dock]] Quay',
  );
  expect(contentsOf(workspace).missions[0].briefing).toBe('Take [[Pier $& 2]].');
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
  expect((await call('links/backlinks', { kind: 'note', id: quay })).hits.map((hit) => hit.id)).toEqual([
    id,
    source,
  ]);
});

test('links follow a renamed item', async () => {
  const { call, note, body } = await wiki();
  const { id: itemId } = await call('catalog/add', { name: 'Dowsing rod' });
  const source = await note('Loot', { body: '[[Dowsing rod]]' });
  await call('catalog/edit', { itemId, changes: { name: 'Hazel twig' } });
  expect(await body(source)).toBe('[[Hazel twig]]');
});

test('no run of renames, through each other’s names, ever turns or breaks a link', async () => {
  const { note, body, reached, rename } = await wiki();
  const ids = [await note('A'), await note('B'), await note('C')];
  const source = await note('Source', { body: '[[A]] [[B|b]] [[C#Top]]' });
  const names = fc.constantFrom('A', 'b', 'C', 'A/B', 'A | B', '#', 'A.md', 'Cutlass', 'Source');
  await fc.assert(
    fc.asyncProperty(fc.constantFrom(...ids), names, async (id, name) => {
      await rename(id, name);
      expect((await reached(await body(source))).map((to) => to?.id)).toEqual(ids);
    }),
    { seed: 2, numRuns: 150, endOnFailure: true },
  );
});

test('backlinks quote the mention, and leave out deleted sources and namesakes', async () => {
  const { call, note } = await wiki();
  const [quay, other] = [await note('Quay'), await note('Quay')];
  await note('Tides', { body: 'First.\n\nIt floods [[Quay|the harbour]] daily.' });
  await note('Elsewhere', { body: `[[Quay#${other}]]` });
  await call('notes/delete', { id: await note('Gone', { body: '[[Quay]]' }) });
  expect((await call('links/backlinks', { kind: 'note', id: quay })).hits).toMatchObject([
    { name: 'Tides', excerpt: { before: 'It floods ', match: 'the harbour', after: ' daily.' } },
  ]);
  expect((await call('links/complete', { text: 'quay' })).map(({ target }) => target)).toEqual([
    'Quay',
    `Quay#${other}`,
  ]);
});

test('links in a table’s rows give backlinks, and follow a rename', async () => {
  const { call, note, rename } = await wiki();
  const quay = await note('Quay');
  const rows = [{ low: 1, high: 6, text: 'Fog at [[quay|the docks]]' }];
  const { id } = await call('tables/create', { name: 'Weather', rows });
  const mentions = async () => (await call('links/backlinks', { kind: 'note', id: quay })).hits;
  expect(await mentions()).toMatchObject([{ kind: 'table', id, name: 'Weather' }]);
  expect(JSON.stringify((await mentions())[0].excerpt)).toContain('Fog at');
  await rename(quay, 'Wharf');
  expect(await mentions()).toHaveLength(1);
  expect(JSON.stringify(await call('tables/get', { id }))).toContain('Fog at [[Wharf|the docks]]');
});

test('a name that is typed on the way to another captures no link', async () => {
  const { note, body, rename } = await wiki();
  const mill = await note('Mill');
  const source = await note('Walk', { body: '[[Mill]] [[Port]] [[Port S|it]]' });
  for (const name of ['Port', 'port', 'Port S', 'Port Sorrow']) await rename(mill, name);
  expect(await body(source)).toBe('[[Port Sorrow]] [[Port]] [[Port S|it]]');
});

test('a link that waited for a name follows the note that has settled on it', async () => {
  const { note, body, rename } = await wiki();
  const source = await note('Walk', { body: '[[Port]]' });
  const port = await note('New place');
  await rename(port, 'Port');
  await note('Something else');
  await rename(port, 'Harbour');
  expect(await body(source)).toBe('[[Harbour]]');
});

test('links follow a folder that moves, and keep to their note when a namesake moves in', async () => {
  const { call, note, body, reached } = await wiki();
  const [north, south] = [await note('Quay', { folder: 'North' }), await note('Quay', { folder: 'South' })];
  const source = await note('Walk', { body: '[[South/Quay#Inn]] [[North/Quay]]' });
  await call('notes/moveFolder', { from: 'South', to: 'Docks' });
  expect(await body(source)).toBe('[[Docks/Quay#Inn]] [[North/Quay]]');
  await call('notes/edit', { id: north, changes: { folder: 'Docks' } });
  expect(await body(source)).toBe(`[[Quay#${south}#Inn]] [[Docks/Quay]]`);
  expect((await reached(await body(source))).map(({ id }) => id)).toEqual([south, north]);
});

test('links to a block, and Markdown links, follow a rename', async () => {
  const { note, body, rename } = await wiki();
  const quay = await note('Old Quay');
  const source = await note('Walk', {
    body: '[[Old Quay^b1]] [it](Old%20Quay.md) [it][q]\n\n[q]: <Old Quay.md>',
  });
  await rename(quay, 'Pier');
  expect(await body(source)).toBe('[[Pier#^b1]] [[Pier|it]] [it][q]\n\n[q]: <Pier.md>');
});

test('an item that takes another’s name does not take its links', async () => {
  const { call, note, body, reached } = await wiki();
  const { id: itemId } = await call('catalog/add', { name: 'Rod' });
  const { id: staff } = await call('catalog/add', { name: 'Hazel staff' });
  const source = await note('Loot', { body: '[[Rod]] [[Hazel staff]]' });
  await call('catalog/edit', { itemId, changes: { name: 'Hazel-staff' } });
  expect((await reached(await body(source))).map(({ id }) => id)).toEqual([itemId, staff]);
});
