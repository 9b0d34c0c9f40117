import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { importingInto } from '#test/support/importing.ts';
import { openFrozen } from '#test/support/released.ts';

const finder = (call) => async (text) => (await call('search/find', { text })).map(({ name }) => name);

async function withScene() {
  const { call } = await newCampaign('x-corps');
  const { id: sessionId } = await call('sessions/create', {});
  const { id } = await call('scenes/create', { sessionId, title: 'The weir' });
  await call('scenes/addCheck', { sceneId: id, text: 'Strength 12: rusted windlass' });
  return { call, sessionId, id, names: finder(call) };
}

test('a table is found by a row', async () => {
  const { call, bring } = await importingInto('x-corps');
  await bring({ 'Shore.md': '| d4 | Sight |\n|---|---|\n| 1-3 | Gulls |\n| 4 | A stranded dredger |' });
  expect(await call('search/find', { text: 'stranded dredger' })).toMatchObject([
    { kind: 'table', excerpt: { match: 'stranded' } },
  ]);
});

test('a scene is found by a check, alone or with its title, for as long as the check is there', async () => {
  const { call, id, names } = await withScene();
  expect(await call('search/find', { text: 'windlass' })).toMatchObject([
    { kind: 'scene', id, excerpt: { match: 'windlass' } },
  ]);
  expect(await names('weir rusted')).toEqual(['The weir']);
  await call('history/undo');
  expect(await names('windlass')).toEqual([]);
  await call('history/redo');
  expect(await names('windlass')).toEqual(['The weir']);
});

test('a handout is found by its stamp, and a character by a skill that was written in', async () => {
  const { call, bring } = await importingInto('x-corps');
  await call('notes/create', { kind: 'handout', name: 'Permit', stamp: 'Countermanded' });
  await bring({ 'a.txt': 'Cooper: Dexterity 2D, coopering 4D, hooping 3D, Strength 3D.' });
  expect(await finder(call)('countermanded')).toEqual(['Permit']);
  expect(await finder(call)('hooping')).toEqual(['Cooper']);
});

test('the GM’s own designs are found, and are not offered as links', async () => {
  const { call, bring } = await importingInto('open-d6');
  await bring({
    'v.json': JSON.stringify({ name: 'Marsh skimmer', type: 'vehicle', system: {}, items: [] }),
  });
  expect(await call('search/find', { text: 'skimmer' })).toMatchObject([{ route: '/homebrew/vehicles' }]);
  expect(await call('links/complete', { text: 'skimmer' })).toEqual([]);
});

test('a campaign of the first format finds its scenes by their checks', async () => {
  const { call, workspace } = await openFrozen('format-1/x-corps/campaign.muster');
  const checks = workspace.file.all('SELECT sceneId, text FROM scene_checks WHERE NOT deleted');
  expect(checks.length).toBeGreaterThan(0);
  for (const { sceneId, text } of checks)
    expect((await call('search/find', { text })).map(({ id }) => id)).toContain(sceneId);
  expect(workspace.file.all('SELECT * FROM _stale_index')).toEqual([]);
});
