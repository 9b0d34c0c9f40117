import { copyFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { api } from '#main/api/table.ts';
import { siteFor } from '#main/hosts/site.ts';
import { shelfOf } from '#main/store/backups/shelf.ts';
import { contentsOf, scratchFolder } from '#test/support/campaign.ts';
import { library, setupOf, startedFight } from '#test/support/encounters.ts';
import { heavyGearParty } from '#test/support/party.ts';
import { png } from '#test/support/pictures.ts';

async function table() {
  const campaign = await heavyGearParty();
  const site = siteFor(campaign.workspace, 'players');
  const ask = (name, input = {}) =>
    site.request('/api', { method: 'POST', body: JSON.stringify({ name, input }) });
  return {
    ...campaign,
    site,
    ask,
    show: (shown) => campaign.call('playerScreen/show', { shown }),
    seen: async () => (await (await ask('playerScreen/view')).json()).result,
  };
}

test('the players’ window can call two queries, and nothing else in the API', async () => {
  const { ask, seen, workspace } = await table();
  const before = contentsOf(workspace);
  const reached = [];
  for (const name of Object.keys(api)) {
    if (!/Only the GM/.test(await (await ask(name)).text())) reached.push(name);
  }
  expect(reached).toEqual(['playerScreen/view', 'playerScreen/viewPicture']);
  expect(await seen()).toBeNull();
  expect(contentsOf(workspace)).toEqual(before);
});

test('a place that links to a hidden NPC brings neither their name nor their portrait', async () => {
  const { call, ask, show, seen } = await table();
  const { hash } = await call('pictures/add', { data: Buffer.from(await png(20, 20)).toString('base64') });
  const { ids } = await call('characters/quickNpc', { name: 'Zqx' });
  await call('characters/edit', { id: ids[0], changes: { portrait: hash, story: 'Lives at [[Quay]].' } });
  const { id } = await call('notes/create', { name: 'Quay', shared: true, body: 'Ask [[Zqx]]. ![[Zqx]]' });
  await show({ kind: 'note', id });
  const shown = JSON.stringify(await seen());
  expect(shown).toContain('Quay');
  expect(shown).not.toMatch(new RegExp(`Zqx|Lives at|${hash}`));
  expect(await (await ask('playerScreen/viewPicture', { hash })).json()).toMatchObject({ ok: false });
});

test('a map comes with its shared pins and open pictures only, and only while it is shown', async () => {
  const { call, site, show, seen } = await table();
  const hashes = [];
  for (const width of [20, 21, 22])
    hashes.push(
      (await call('pictures/add', { data: Buffer.from(await png(width, 20)).toString('base64') })).hash,
    );
  const [picture, open, secret] = hashes;
  const { id } = await call('notes/create', {
    kind: 'map',
    name: 'Pass %%Zqx%%',
    picture,
    body: `![[${open}]] %%Zqx ![[${secret}]]%%`,
  });
  await call('pins/add', { mapId: id, x: 0.1, y: 0.1, text: 'Well', shared: true });
  await call('pins/add', { mapId: id, x: 0.5, y: 0.5, text: 'Zqx' });
  const served = () =>
    Promise.all(
      hashes.map(
        async (hash) =>
          (
            await site.request(
              `/api?call=${encodeURIComponent(JSON.stringify({ name: 'playerScreen/viewPicture', input: { hash } }))}`,
            )
          ).ok,
      ),
    );

  expect(await served()).toEqual([false, false, false]);
  await show({ kind: 'note', id });
  expect(await served()).toEqual([true, true, false]);
  expect((await seen()).view.pins).toHaveLength(1);
  expect(JSON.stringify(await seen())).not.toContain('Zqx');
  await call('notes/delete', { id });
  expect([await seen(), await served()]).toEqual([null, [false, false, false]]);
  await expect(show({ kind: 'note', id })).rejects.toThrow(/no such note/);
});

test('a fight comes without its name, enemy numbers, or anyone hidden or yet to arrive', async () => {
  const campaign = await table();
  const setup = setupOf([{ from: 'party' }], [library('badlands-rover', { name: 'Rover %%Zqx%%' })]);
  setup.groups.push(
    { side: 1, values: { hidden: true }, who: library('marksman', { name: 'Zqx sniper' }) },
    { side: 1, arrives: 3, who: library('marksman', { name: 'Zqx latecomer' }) },
  );
  const { id } = await startedFight(campaign, setup);
  await campaign.show({ kind: 'fight', id });
  const showing = await campaign.seen();
  expect(showing.view.figures.map(({ name, stats }) => [name, stats.length > 0])).toEqual([
    ['Ada', true],
    ['Bo', true],
    ['Cy', true],
    ['Rover', false],
  ]);
  expect(JSON.stringify(showing)).not.toMatch(/Zqx|Clash/);
});

test('a clock follows its changes, and a roll keeps its difficulty back', async () => {
  const { call, show, seen } = await table();
  const { id } = await call('clocks/create', { name: 'Alarm', segments: 4 });
  await show({ kind: 'clock', id });
  await call('clocks/fill', { id, filled: 3 });
  expect((await seen()).view).toMatchObject({ name: 'Alarm', filled: 3, segments: 4 });
  const roll = await call('dice/rollCode', { code: '3D' });
  await show({ kind: 'roll', id: roll.id });
  expect(Object.keys((await seen()).view)).toEqual(['title', 'faces', 'pips', 'figure', 'outcome']);
});

test('undo and redo pass over what was shown and cleared', async () => {
  const { call, show, seen } = await table();
  const { id } = await call('notes/create', { name: 'Wreck' });
  await call('clocks/create', { name: 'Alarm' });
  await show({ kind: 'note', id });
  await show(null);
  expect((await call('history/undo')).label).toMatch(/Alarm/);
  expect(await seen()).toBeNull();
  await show({ kind: 'note', id });
  await call('history/redo');
  expect((await seen()).view.name).toBe('Wreck');
});

test('what is deleted while it is shown does not come back to the screen', async () => {
  const { call, show, seen } = await table();
  const { id } = await call('notes/create', { name: 'Wreck' });
  await show({ kind: 'note', id });
  await call('notes/delete', { id });
  await call('history/undo');
  expect(await seen()).toBeNull();
});

test('an undo that would lay a secret open clears the screen, and one that players cannot see leaves it', async () => {
  const { call, show, seen } = await table();
  const { id } = await call('notes/create', { name: 'Wreck', body: 'It is mined.' });
  await call('notes/edit', { id, changes: { body: 'It is %%mined%%.' } });
  await call('notes/edit', { id, changes: { tags: ['sea'] } });
  await show({ kind: 'note', id });
  await call('history/undo');
  expect((await seen()).view.name).toBe('Wreck');
  await call('history/undo');
  expect(await seen()).toBeNull();
});

test('restoring a backup does not bring back what was shown then', async () => {
  const { call, show } = await table();
  await show({ kind: 'note', id: (await call('notes/create', { name: 'Wreck' })).id });
  const { id } = await call('backups/make');
  await show(null);
  await call('backups/restore', { id });
  expect(await call('playerScreen/view')).toBeNull();
});

test('a fight’s outcome does not name allies who never arrived', async () => {
  const campaign = await table();
  const setup = setupOf([{ from: 'party' }], [library('badlands-rover')]);
  setup.sides.push({ name: 'Zqx allies', team: setup.sides[0].team });
  setup.groups.push({ side: 2, arrives: 9, who: library('marksman') });
  const { id } = await startedFight(campaign, setup);
  await campaign.call('fights/play', {
    id,
    move: { kind: 'edit', edit: { kind: 'withdraw', side: 1, status: 'fled' } },
  });
  await campaign.show({ kind: 'fight', id });
  expect((await campaign.seen()).view.outcome).toBe(
    `The fight ends in round 1: ${setup.sides[0].name} won the field.`,
  );
});

test('a backup that is opened, a copy saved from it and a copy of the file all show nothing', async () => {
  const { call, show, path } = await table();
  const { id } = await call('notes/create', { name: 'Wreck' });
  await show({ kind: 'note', id });
  const backup = join(shelfOf(path), (await call('backups/make')).id);
  const [copied, saved] = ['copied.muster', 'saved.muster'].map((name) => join(scratchFolder(), name));
  copyFileSync(path, copied);
  for (const [name, place] of [
    ['app/open', copied],
    ['app/open', backup],
    ['app/saveAs', saved],
  ]) {
    await call(name, { path: place });
    expect([await call('playerScreen/shown'), await call('playerScreen/view')]).toEqual([null, null]);
  }
  await call('app/open', { path });
  expect(await call('playerScreen/shown')).toEqual({ kind: 'note', id });
});

test.each([
  ['Welcome. The mayor is the killer.', 'Welcome.'],
  ['Ana or Bo is the spy. Bo is the spy.', 'Ana or Bo is the spy. %%Bo is the spy.%%'],
])('an undo or a redo that would bring back “%s” clears the screen', async (telling, safe) => {
  for (const [first, second, steps] of [
    [telling, safe, []],
    [safe, telling, ['history/undo']],
  ]) {
    const { call, show, seen } = await table();
    const { id } = await call('notes/create', { name: 'Letter', body: first });
    await call('notes/edit', { id, changes: { body: second } });
    for (const step of steps) await call(step);
    await show({ kind: 'note', id });
    await call(steps.length > 0 ? 'history/redo' : 'history/undo');
    expect(await seen()).toBeNull();
  }
});

test('an undo elsewhere that turns a bar into a name clears the screen', async () => {
  const { call, show, seen } = await table();
  const { id } = await call('notes/create', { name: 'Letter', body: 'Beware of [[Heron]].' });
  const spy = await call('notes/create', { name: 'Spy' });
  await call('notes/edit', { id: spy.id, changes: { aliases: ['Heron'] } });
  await show({ kind: 'note', id });
  await call('history/undo');
  expect(await seen()).toBeNull();
});

test('a clock’s filling is undone on the screen, and its name is not', async () => {
  const { call, show, seen } = await table();
  const { id } = await call('clocks/create', { name: 'The duke strikes', segments: 4 });
  await call('clocks/edit', { id, changes: { name: 'Trouble' } });
  await call('clocks/fill', { id, filled: 3 });
  await show({ kind: 'clock', id });
  await call('history/undo');
  expect((await seen()).view).toMatchObject({ name: 'Trouble', filled: 0 });
  await call('history/undo');
  expect(await seen()).toBeNull();
});

test('a fight is undone on the screen, until that would bring someone back into sight', async () => {
  const campaign = await table();
  const { call, show, seen } = campaign;
  const setup = setupOf([{ from: 'party' }], [library('badlands-rover'), library('marksman')]);
  const { id } = await startedFight(campaign, setup);
  const edit = (edit) => call('fights/play', { id, move: { kind: 'edit', edit } });
  await show({ kind: 'fight', id });
  const { who } = (await seen()).view.figures.at(-1);
  await edit({ kind: 'figure', who, values: { hidden: true } });
  const before = await seen();
  expect(before.view.figures).toHaveLength(4);
  await edit({ kind: 'withdraw', side: 1, status: 'fled' });
  expect(await seen()).not.toEqual(before);
  await call('history/undo');
  expect(await seen()).toEqual(before);
  await call('history/undo');
  expect(await seen()).toBeNull();
});
