import { expect, test } from 'vitest';
import { conditionsOf } from '#main/campaign/characters/conditions.ts';
import { usesOf } from '#main/campaign/characters/feature-uses.ts';
import { entryOf } from '#main/campaign/ruleset.ts';
import { newCompany } from '#test/support/company.ts';

async function playerOf(gameId, build) {
  const campaign = await newCompany(gameId);
  const { call, join } = campaign;
  const id = await join('Ash', { opening: { money: 10_000 }, ...build });
  /** Prints the sheet now, and gives a way to fill it in. */
  async function print() {
    const { bytes } = await call('print/pdf', { kind: 'fillable' });
    const { answers } = await call('returnedSheets/read', { data: Buffer.from(bytes).toString('base64') });
    return (fields) => ({
      answers: {
        ...answers,
        ...Object.fromEntries(Object.entries(fields).map(([name, value]) => [`${id}:${name}`, value])),
      },
    });
  }
  async function acceptAll(sheet) {
    const [{ changes }] = await call('returnedSheets/review', sheet);
    await call('returnedSheets/accept', { ...sheet, keys: changes.map(({ key }) => key) });
    return changes.map(({ label }) => label);
  }
  return { ...campaign, id, print, acceptAll };
}

test.each(['dead', 'captured', 'retired'])('a sheet is stale once its character is %s', async (status) => {
  const { call, id, print } = await playerOf('heavy-gear');
  const sheet = (await print())({ 'spent:money': '40' });
  await call('characters/setStatus', { id, status });
  expect(await call('returnedSheets/review', sheet)).toMatchObject([
    { standing: 'stale', caution: expect.stringContaining('status changed'), changes: [{ ticked: false }] },
  ]);
});

test.each([
  { before: 0, since: 4, written: 5, left: 1, label: '1 round fired, leaving 1' },
  { before: 4, since: 1, written: 5, left: 4, label: '3 rounds loaded, leaving 4' },
])('rounds are a change from what was printed: $label', async ({ before, since, written, left, label }) => {
  const { call, id, print, acceptAll } = await playerOf('open-d6');
  const gun = await call('equipment/add', { holderId: id, itemId: 'revolver' });
  if (before > 0) await call('equipment/fire', { ...gun, rounds: before });
  const sheet = (await print())({ [`rounds:${gun.id}`]: String(written) });
  await call('equipment/fire', { ...gun, rounds: since });
  expect(await acceptAll(sheet)).toEqual([`Revolver: ${label}`]);
  await expect(acceptAll(sheet)).rejects.toThrow('accepted before');
  expect((await call('equipment/get', { holderId: id })).stacks[0].rounds.left).toBe(left);
});

test('a tick is one more use of a trait, so it is refused if the last was spent since', async () => {
  const { call, id, print, acceptAll, workspace } = await playerOf('helicopters', {
    templateId: 'pilot',
    features: [{ id: 'never-say-die' }],
  });
  const sheet = (await print())({ 'use:never-say-die:0': true });
  await call('characters/setUses', { id, featureId: 'never-say-die', used: 1 });
  await expect(acceptAll(sheet)).rejects.toThrow('no more uses');
  expect(usesOf(workspace.file, id)).toEqual({ 'never-say-die': 1 });
});

test('hits on the sheet add to those taken since', async () => {
  const { call, id, print, acceptAll, workspace } = await playerOf('star-smuggler', { templateId: 'doctor' });
  const sheet = (await print())({ 'condition:hits:1': true });
  await call('characters/setCondition', { id, track: 'hits', level: '2' });
  expect(await acceptAll(sheet)).toEqual(['Hits taken: 2 hits → 3 hits']);
  expect(conditionsOf(workspace.file, id).hits).toBe('3');
});

test('every rule that accepting a change would override is shown with it', async () => {
  const { call, id, print, workspace } = await playerOf('star-smuggler', {
    templateId: 'doctor',
    opening: { money: 100 },
  });
  const { name } = entryOf(workspace.file, 'items', 'heavy-tl1');
  const [{ changes }] = await call('returnedSheets/review', (await print())({ 'buy:0': name }));
  expect(changes).toMatchObject([
    { key: `${id}:buy:0`, problem: expect.stringMatching(/That costs.*may not carry/) },
  ]);
});
