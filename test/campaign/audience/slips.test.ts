import { expect, test } from 'vitest';
import { finish } from '#shared/work.ts';
import { exportOf } from '#main/exchange/export/exports.ts';
import { heavyGearParty } from '#test/support/party.ts';
import { png } from '#test/support/pictures.ts';

async function table() {
  const { call, workspace } = await heavyGearParty();
  const [{ id: ada }] = await call('audience/list');
  const { id } = await call('notes/create', {
    name: 'Orders',
    kind: 'handout',
    shared: true,
    recipients: [ada],
  });
  return {
    call,
    id,
    ada,
    edit: (changes) => call('notes/edit', { id, changes }),
    knows: async (audience) => (await call('notes/preview', { id, audience })).isKnown,
    exported: (players = true) => finish(exportOf(workspace.file, { as: 'markdown', players })),
    bring: async (text, answers = {}) => {
      const files = [{ path: 'Mill.md', data: Buffer.from(text).toString('base64') }];
      return (await call('import/run', { files, answers, as: 'notes' })).records[0];
    },
  };
}

test('a handout that is only for nobody reaches nobody', async () => {
  const { call, id, ada, edit, knows, exported } = await table();
  await edit({ audience: 'only', recipients: [] });
  expect([await knows('party'), await knows(ada)]).toEqual([false, false]);
  expect([...exported().keys()].join()).not.toContain('Orders');
  expect(exported(false).get('Orders.md')).not.toContain('shared');
  expect((await call('notes/list', { knownTo: ada })).notes).toEqual([]);
  await expect(call('handouts/give', { ids: [id] })).rejects.toThrow(/nobody/);
  await expect(call('print/pdf', { kind: 'handouts' })).rejects.toThrow(/for nobody/);
});

test('an empty list of recipients, with no audience, means everyone', async () => {
  const { ada, edit, knows } = await table();
  expect([await knows('party'), await knows(ada)]).toEqual([false, true]);
  await edit({ recipients: [] });
  expect(await knows('party')).toBe(true);
});

test('deleting its last recipient, or changing its kind, does not open a handout to the table', async () => {
  const { call, ada, edit, knows } = await table();
  await call('characters/delete', { id: ada });
  await expect(call('print/pdf', { kind: 'handouts' })).rejects.toThrow(/for nobody/);
  await edit({ kind: 'lore' });
  expect(await knows('party')).toBe(false);
});

test('players get only those parts of a note that its kind shows the GM', async () => {
  const { call, id, edit, exported } = await table();
  const { hash } = await call('pictures/add', { data: Buffer.from(await png(9, 9)).toString('base64') });
  await edit({ kind: 'map', audience: 'everyone', picture: hash, byline: 'From Zed', stamp: 'Forged' });
  await call('pins/add', { mapId: id, x: 0, y: 0, text: 'Cave', shared: true });
  await edit({ kind: 'place' });
  expect(exported().get('Places/Orders.md')).toBe('---\nkind: place\ntitle: Orders\n---\n');
  expect([...exported().keys()].join()).not.toContain(hash);
  await edit({ kind: 'map' });
  expect(exported().get('Maps/Orders.md')).toMatch(new RegExp(`${hash}[^]*Cave`));
});

test('a duplicate of a shared NPC is not shared', async () => {
  const { call, exported } = await table();
  const [id] = (await call('characters/quickNpc', { name: 'Warden' })).ids;
  await call('characters/edit', { id, changes: { shared: true } });
  await call('characters/duplicate', { id });
  expect([...exported().keys()].filter((path) => path.startsWith('NPCs'))).toEqual(['NPCs/Warden.md']);
});

test.each([
  [{ shared: false }, /stays yours alone/],
  [{ body: 'Old mill. %%The miller lies.%%' }, /does not hide all/],
])('importing over a note does not undo the GM’s %j', async (changes, remark) => {
  const { call, bring, exported } = await table();
  const text = '---\nshared: true\n---\nOld mill. The miller lies.';
  const id = Number((await bring(text)).route.split('/').at(-1));
  expect(exported().has('Lore/Mill.md')).toBe(true);
  await call('notes/edit', { id, changes });
  const replacing = { 'Mill.md:namesake:Mill': 'replace' };
  expect((await bring(text, replacing)).remarks).toContainEqual(expect.stringMatching(remark));
  expect(exported().has('Lore/Mill.md')).toBe(false);
});

test('a shared note stays shared when the file over it keeps its secrets', async () => {
  const { bring, exported } = await table();
  await bring('---\nshared: true\n---\nThe mill. %%mill%%');
  await bring('---\nshared: true\n---\nThe old mill. %%mill%%');
  expect(exported().get('Lore/Mill.md')).toContain('The old mill.');
});
