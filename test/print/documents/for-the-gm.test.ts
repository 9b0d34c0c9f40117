import { expect, test } from 'vitest';
import { requestSchema } from '#main/print/request.ts';
import { games } from '#main/rules/games/index.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { everythingIn, openPdf, pdfText } from '#test/support/pdf.ts';
import { prepare } from '#test/support/printing.ts';
import { demoToPrint } from '../demo.ts';
import { linesOn, textOf } from '../layout/pages.ts';

const pagesOf = ({ workspace }, kind, options = {}) =>
  prepare(workspace.file, requestSchema.parse({ kind, options, paper: 'letter', locale: 'en-US' })).pages;
const wordsOf = (...asked) =>
  pagesOf(...asked)
    .flatMap(linesOn)
    .join(' ');

test.each(games.map(({ id }) => id))(
  'the rules of %s fit one leaf, and a party of eight one page',
  async (gameId) => {
    const campaign = await newCampaign(gameId);
    const { ids } = await campaign.call('characters/quickNpc', { count: 8 });
    for (const id of ids) await campaign.call('characters/edit', { id, changes: { kind: 'pc' } });
    expect(pagesOf(campaign, 'rules')).toHaveLength(['x-corps', 'open-d6'].includes(gameId) ? 2 : 1);
    expect(pagesOf(campaign, 'party')).toHaveLength(1);
  },
);

test('the odds table follows the house rules', async () => {
  const campaign = await newCampaign('star-smuggler');
  // 2d6 come to 2, 3, 4 or 5 in 1, 3, 6 and 10 ways of 36.
  expect(wordsOf(campaign, 'rules')).toContain('Side arm 3% 8% 17% 28%');
  await campaign.call('campaign/setHouseRule', { rule: 'strictUnder', choice: 'on' });
  expect(wordsOf(campaign, 'rules')).toContain('Side arm – 3% 8% 17%');
  expect(wordsOf(campaign, 'rules')).toContain('It misses');
});

test('the X-Corps reference has the raft and soaked gear, which other D6 games lack', async () => {
  expect(wordsOf(await newCampaign('x-corps'), 'rules')).toMatch(/clipped on gives \+1D.*Electronics 11/s);
  expect(wordsOf(await newCampaign('open-d6'), 'rules')).not.toContain('Electronics 11');
});

test('the chronicle’s contents and bookmarks lead to each session, and the players’ edition keeps secrets', async () => {
  const { call, print } = await demoToPrint('heavy-gear');
  const { id } = await call('sessions/create', { state: 'played', title: 'Long night' });
  await call('sessions/edit', { id, changes: { recap: `XYZZY\n\n${'A long night.\n\n'.repeat(60)}` } });
  await call('log/add', { sessionId: id, text: 'XYZZY' });
  await call('log/add', { sessionId: id, text: 'Seen by all %%XYZZY%%', shared: true });
  await call('notes/create', { name: 'XYZZY', kind: 'thread' });

  const bytes = await print('chronicle');
  const [contents, ...pages] = await pdfText(bytes);
  const pdf = await openPdf(bytes);
  const entries = (await pdf.getOutline())
    .flatMap(({ items }) => items)
    .filter(({ title }) => title.startsWith('Session'));
  expect(entries).toHaveLength(4);
  for (const { title, dest } of entries) {
    const index = await pdf.getPageIndex(dest[0]);
    expect(contents).toContain(`${title} ${index + 1}`);
    expect(pages[index - 1].replaceAll(' ', '')).toContain(title.toUpperCase().replaceAll(' ', ''));
  }
  expect(pages.join()).toContain('XYZZY');
  const shared = await everythingIn(await print('chronicle', { options: { players: true, log: true } }));
  expect(shared).toContain('Seen by all');
  expect(shared).not.toMatch(/XYZZY/i);
});

test('a tiled map has overlapping parts at one scale, and only the GM’s has secret pins', async () => {
  const campaign = await demoToPrint('heavy-gear');
  const picturesOf = (options) =>
    pagesOf(campaign, 'maps', options).flatMap(({ marks }) => marks.filter(({ kind }) => kind === 'picture'));
  const pinsOn = (pictures) =>
    pictures
      .flatMap(({ marks }) => marks.map(textOf))
      .filter(Boolean)
      .sort();
  const [whole, ...tiles] = picturesOf({ tiles: '3' });
  expect(new Set(tiles.map(({ crop }) => `${crop.x},${crop.y}`)).size).toBe(9);
  expect(new Set(tiles.map(({ width, height }) => `${width},${height}`)).size).toBe(1);
  const [left, middle, right] = tiles.map(({ crop }) => crop);
  expect((left.width - middle.x) / left.width).toBeCloseTo(0.06);
  expect(right.x + right.width).toBeCloseTo(1);
  expect([...new Set(pinsOn(tiles))]).toEqual(['1', '2', '3', '4']);
  expect(pinsOn([whole])).toEqual(['1', '2', '3', '4']);
  expect(pinsOn(picturesOf({ gm: true }))).toHaveLength(5);
  expect(wordsOf(campaign, 'maps')).not.toContain('Nest');
  expect(wordsOf(campaign, 'maps', { gm: true })).toContain('Nest');
});

test('a map that is not shared is printed for players only when it is named', async () => {
  const { call } = await newCampaign('heavy-gear', { demo: true });
  const { id, name } = (await call('print/subjects', { kind: 'maps' })).find(({ usual }) => usual);
  await call('notes/edit', { id, changes: { shared: false } });
  await expect(call('print/pdf', { kind: 'maps' })).rejects.toThrow('Players know none of these yet.');
  for (const asked of [{ names: [name] }, { options: { gm: true } }])
    expect((await call('print/pdf', { kind: 'maps', ...asked })).pages).toBe(1);
});
