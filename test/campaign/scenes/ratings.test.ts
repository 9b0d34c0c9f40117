import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import Database from 'better-sqlite3';
import { expect, test } from 'vitest';
import { planOf } from '#main/campaign/scenes/plan.ts';
import { homeOf, sceneChecks, scenes } from '#main/campaign/scenes/scenes.ts';
import { contentsOf, newCampaign, scratchFolder } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';
import { frozenBytes } from '#test/support/released.ts';

function shown({ file }, id) {
  const home = homeOf(file, scenes.get(file, sceneChecks.get(file, id).sceneId));
  return planOf(file, home)
    .flatMap(({ checks }) => checks)
    .find((check) => check.id === id);
}

/** A soldier, who has Dodge but no Climbing, at a session with one scene. */
async function atTable(state = 'open') {
  const campaign = await newCampaign('x-corps');
  const { call, workspace } = campaign;
  const { ids } = await call('characters/copyReadyMade', { entryIds: ['soldier'], kind: 'pc' });
  const { id: sessionId } = await call('sessions/create', { state, attendance: ids });
  const { id: sceneId } = await call('scenes/create', { sessionId });
  return {
    ...campaign,
    characterId: ids[0],
    add: async (text) => (await call('scenes/addCheck', { sceneId, text })).id,
    rename: (id, name) => call('homebrew/save', { shelf: 'skills', id, values: { name } }),
    shown: (id) => shown(workspace, id),
    conditions: async () => (await call('characters/get', { id: ids[0] })).conditions,
  };
}

test('a check follows a renamed skill, in every step and in its opponent, but not in its label', async () => {
  const { call, add, rename, shown, characterId } = await atTable();
  await call('characters/edit', { id: characterId, changes: { name: 'Dodge Harris' } });
  const id = await add('Climbing or dodge 12, else Dodge vs Dodge Harris’s Dodge: Dodge the rocks');
  const [before] = shown(id).chances;
  await rename('dodge', 'Evade');
  expect(shown(id)).toMatchObject({
    text: 'Climbing or Evade 12, else Evade vs Dodge Harris’s Evade: Dodge the rocks',
    label: 'Climbing or Evade 12',
    chances: [{ chance: before.chance }],
  });
  expect((await call('scenes/rollCheck', { id }))[0].story[0]).toMatch(/^Evade/);
  await call('homebrew/restore', { shelf: 'skills', id: 'dodge' });
  expect(shown(id).label).toBe('Climbing or dodge 12');
});

test('a check keeps to its skill when another takes the old name, or the new one reads as two', async () => {
  const { call, add, rename, shown } = await atTable();
  await rename('dodge', 'Evade');
  const first = await add('Evade 12');
  await rename('dodge', 'Duck and Cover 2');
  await rename('climbing', 'Evade');
  const second = await add('Evade 12');
  await rename('climbing', 'Scaling');
  await call('scenes/editCheck', { id: first, text: shown(first).text });
  expect([shown(first).text, shown(second).text]).toEqual(['Duck and Cover 2 12', 'Scaling 12']);
  expect((await call('scenes/rollCheck', { id: first }))[0].story[0]).toMatch(/^Duck and Cover 2/);
});

test('whoever lacks a withdrawn skill rolls its attribute, and whoever has it keeps it', async () => {
  const { call, add, shown, characterId } = await atTable();
  const ids = [await add('Climbing 12 (-1D untrained), else damage by margin'), await add('Dodge 12')];
  const chances = () => ids.map((id) => shown(id).chances[0].chance);
  const before = chances();
  await call('homebrew/withdraw', { shelf: 'skills', ids: ['climbing', 'dodge'] });
  expect(chances()).toEqual(before);
  expect(await call('scenes/rollCheck', { id: ids[0], characterId, real: 13 })).toMatchObject([
    { passed: true },
  ]);
});

test('nobody fails a check that they have nothing to roll for', async () => {
  const { call, add, workspace } = await atTable();
  const { id: luck } = await call('homebrew/save', { shelf: 'attributes', values: { name: 'Luck' } });
  const id = await add('Luck 12, else 9D damage');
  await call('homebrew/withdraw', { shelf: 'attributes', ids: [luck] });
  const before = contentsOf(workspace);
  await expect(call('scenes/rollCheck', { id })).rejects.toThrow('has no Luck to roll');
  expect(contentsOf(workspace)).toEqual(before);
});

test('the checks of a format 1 campaign follow renamings, from before the upgrade and after', async () => {
  const path = join(scratchFolder(), 'old.muster');
  writeFileSync(path, frozenBytes('format-1/x-corps/campaign.muster'));
  const db = new Database(path);
  const { id } = db.prepare(`SELECT id FROM scene_checks WHERE text LIKE 'Climbing 12%'`).get();
  db.prepare(`UPDATE scene_checks SET text = 'Climbing or evasion 12' WHERE id = ?`).run(id);
  for (const [at, [entryId, name]] of [
    ['climbing', 'Scaling'],
    ['dodge', 'Évasion'],
  ].entries()) {
    const entry = JSON.stringify({ id: entryId, name, parent: 'agility', homebrew: true });
    db.prepare(`INSERT INTO homebrew VALUES (?, 'ratings', ?, ?)`).run(90_000 + at, entryId, entry);
  }
  db.close();
  const { call, workspace } = await newCampaign('atz');
  await call('app/open', { path });
  await call('homebrew/save', { shelf: 'skills', id: 'dodge', values: { name: 'Ducking' } });
  expect(shown(workspace, id)).toMatchObject({ text: 'Scaling or Ducking 12', problem: null });
});

test('from the command line, a planned session’s check harms nobody without a go-ahead', async () => {
  const { add, path, conditions } = await atTable('planned');
  const id = await add('Wounded');
  const roll = (input) => muster('call', path, 'scenes/rollCheck', JSON.stringify(input));
  expect(await roll({ id })).toMatchObject({ status: 1, stderr: expect.stringContaining('has not started') });
  expect(await conditions()).toEqual({});
  expect((await roll({ id, anyway: true })).status).toBe(0);
  expect(await conditions()).toEqual({ wounds: 'wounded' });
});

test('nor does a reroll of one that was passed', async () => {
  const { call, add, characterId, conditions } = await atTable('planned');
  await call('scenes/rollCheck', { id: await add('Dodge 14, else 12 damage'), characterId, real: 14 });
  const [{ id, boosts }] = await call('dice/recent');
  await expect(call('dice/spendAfter', { id, boost: boosts[0].id, real: 13 })).rejects.toThrow(
    'has not started',
  );
  expect(await conditions()).toEqual({});
});

test('a check takes no real total that its dice cannot give', async () => {
  const { call, add, characterId } = await atTable();
  await expect(call('scenes/rollCheck', { id: await add('Dodge 14'), characterId, real: 0 })).rejects.toThrow(
    'at least',
  );
});
