import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { changesIn } from '#test/support/party.ts';
import { twoGrunts } from '#test/support/two-grunts.ts';
import { dispatch } from '#main/api/dispatch.ts';

test('a screen is shown the shares that a tick would move, and only then are they moved', async () => {
  const { call, press, award, balances, bo, workspace } = await twoGrunts();
  const { id } = await call('sessions/create', { state: 'open' });
  const tick = (present) => ({ id, characterId: bo, present });
  expect(await press('sessions/attend', tick(false))).toMatchObject({ ok: true });
  await award(6);

  const before = contentsOf(workspace);
  const held = await press('sessions/attend', tick(true));
  expect(held.kind).toBe('effects');
  expect(changesIn(held.report)).toEqual({ 'Bo: Points': '3 CP → 6 CP' });
  expect(await call('effects/preview', { name: 'sessions/attend', input: tick(true) })).toMatchObject(
    held.report,
  );
  expect(contentsOf(workspace)).toEqual(before);

  // What was shown is out of date once there is more to move.
  await award(2);
  const again = await press('sessions/attend', tick(true), held.shown);
  expect(changesIn(again.report)).toEqual({ 'Bo: Points': '4 CP → 8 CP' });
  expect(await press('sessions/attend', tick(true), again.shown)).toMatchObject({ ok: true });
  expect(await balances([bo])).toEqual([8]);
});

test('a refusal names every rule that the override would cover, and it covers no other', async () => {
  const { call, workspace } = await newCampaign('star-smuggler');
  const { id } = await call('characters/create', { name: 'Ash', templateId: 'doctor' });
  await call('characters/finish', { id });
  const input = { holderId: id, itemId: 'heavy-tl1' };
  await expect(call('equipment/buy', input)).rejects.toThrow(/That costs .* may not carry/);

  const buy = (shown) =>
    dispatch(workspace, { name: 'equipment/buy', input: { ...input, override: 'On credit' }, shown });
  const { report, shown } = await dispatch(workspace, { name: 'equipment/buy', input, shown: [] });
  expect(await buy(shown.filter((line) => !line.includes('may not carry')))).toMatchObject({ kind: 'rule' });
  expect(await buy(shown)).toMatchObject({ ok: true });
  expect((await call('overrides/list', { subjectId: id })).map(({ problem }) => problem)).toEqual(
    report.warnings,
  );
});

test('starting a session shows the loadout that its mission would fit', async () => {
  const { call, workspace } = await newCampaign('helicopters');
  const mission = await call('missions/create', { name: 'Dam' });
  const { id } = await call('vehicles/create', { modelId: 'gunship', name: 'Wasp', fittings: ['brilliant'] });
  await call('loadouts/plan', { vehicleId: id, missionId: mission.id });
  const [mount] = workspace.file
    .all('SELECT mounts FROM vehicles')
    .flatMap(({ mounts }) => JSON.parse(mounts));
  await call('vehicles/unfit', { id, mountId: mount.id });
  const held = await dispatch(workspace, { name: 'sessions/create', input: { state: 'open' }, shown: [] });
  expect(changesIn(held.report)).toEqual({ 'Wasp: Weapons': 'Unarmed → Brilliant Missiles' });
});

test('a preview tells a skill from an item of the same name', async () => {
  const { call, ash } = await twoGrunts();
  await call('catalog/add', { name: 'Dodge' }).then(({ id }) =>
    call('equipment/add', { holderId: ash, itemId: id }),
  );
  const input = { characterId: ash, target: { kind: 'rating', id: 'dodge' } };
  const report = await call('effects/preview', { name: 'advances/buy', input });
  expect(Object.keys(changesIn(report))).toEqual(['Ash: Dodge', 'Ash: Points']);
  expect(report.warnings).toEqual([expect.stringContaining('That costs')]);
});
