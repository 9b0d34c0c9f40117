import { expect, test } from 'vitest';
import { twoGrunts } from '#test/support/two-grunts.ts';

const SHOTGUN = 'pump-shotgun';

/** A Veteran Pilot who has lost her shotgun and fired three rounds from her P9. */
async function worn() {
  const party = await twoGrunts();
  const { call, ready } = party;
  const id = await ready('Vi', 'veteran-pilot');
  const stack = async (wanted) =>
    (await call('equipment/get', { holderId: id })).stacks.find(({ itemId }) => itemId === wanted);
  await call('equipment/fire', { id: (await stack('paxton-p9')).id, rounds: 3 });
  await call('equipment/lose', { id: (await stack(SHOTGUN)).id });
  const [loss] = await call('equipment/history', { holderId: id });
  async function redraft(templateId) {
    await call('characters/reopen', { id });
    await call('characters/setTemplate', { id, templateId });
  }
  async function rebuildAs(...templateIds) {
    for (const templateId of templateIds) {
      await redraft(templateId);
      await call('characters/finish', { id, override: 'Another idea' });
    }
  }
  return {
    ...party,
    id,
    stack,
    redraft,
    rebuildAs,
    unlose: () => call('equipment/strike', { eventId: loss.id }),
  };
}

test('a change of template leaves alone what both kits have', async () => {
  const { rebuildAs, stack } = await worn();
  await rebuildAs('brash-duelist');
  expect(await stack('paxton-p9')).toMatchObject({ quantity: 1, roundsSpent: 3 });
});

test('changing template and back creates no kit, no rounds and no vehicle', async () => {
  const { call, id, rebuildAs, stack, gear, unlose } = await worn();
  const garage = () => call('vehicles/ofCharacter', { characterId: id });
  const before = [await gear(id), await garage()];
  await rebuildAs('brash-duelist', 'grunt', 'veteran-pilot');
  expect([await gear(id), await garage()]).toEqual(before);
  expect(await stack('paxton-p9')).toMatchObject({ roundsSpent: 3 });
  await unlose();
  expect(await stack(SHOTGUN)).toMatchObject({ quantity: 1 });
});

test('striking out a loss from a former kit gives nothing that the new kit lacks', async () => {
  const { rebuildAs, stack, unlose } = await worn();
  await rebuildAs('brash-duelist');
  await unlose();
  expect(await stack(SHOTGUN)).toBeUndefined();
  await rebuildAs('veteran-pilot');
  expect(await stack(SHOTGUN)).toMatchObject({ quantity: 1 });
});

test('finishing names the vehicle that goes and the one that comes', async () => {
  const { press, id, redraft } = await worn();
  await redraft('gear-trainer');
  expect((await press('characters/finish', { id })).report.notes).toEqual([
    'The Black Mamba goes with the old kit. Changing back returns it as it is now.',
    'Vi gets a new Jäger.',
  ]);
});
