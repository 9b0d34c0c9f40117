import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';

/** An armoured car with 8 hit points, and a way to play a session in which things happen to it. */
async function withCar() {
  const { call } = await newCampaign('helicopters');
  const { id } = await call('vehicles/create', { modelId: 'light-armour' });
  async function play(...moves) {
    const { id: sessionId } = await call('sessions/create', {});
    await call('sessions/start', { id: sessionId });
    for (const steps of moves) await call('vehicles/setDamage', { id, track: 'hp', steps });
    await call('sessions/end', { id: sessionId });
    const listed = async () => (await call('retcons/get', { sessionId })).damage;
    const amend = (change) => call('retcons/apply', { sessionId, change, reason: 'Misremembered' });
    const strike = async () => amend({ kind: 'strikeDamage', changeId: (await listed())[0].id });
    return { listed, amend, strike };
  }
  async function state() {
    const [{ steps }] = await call('retcons/parts', { vehicleId: id });
    return [steps, (await call('vehicles/get', { id })).destroyed];
  }
  return { call, id, play, state };
}

test('striking out old damage keeps later damage, and brings back what the two together destroyed', async () => {
  const { call, play, state } = await withCar();
  const first = await play('more', 'more', 5);
  await play(8);
  expect(await first.listed()).toMatchObject([{ label: 'Hit points lost +5' }]);
  expect(await state()).toEqual([8, true]);
  expect((await first.strike()).effects[0].changes).toEqual([
    { what: 'State', before: 'destroyed', after: '3 damage' },
  ]);
  await call('history/undo');
  expect(await state()).toEqual([8, true]);
});

test('a later repair covers damage that is added before it, until the repair is struck out', async () => {
  const { id, play, state } = await withCar();
  const first = await play(2);
  const second = await play(0);
  await play(1);
  await first.amend({ kind: 'addDamage', vehicleId: id, part: 'track-hp', steps: 3 });
  expect(await state()).toEqual([1, false]);
  await second.strike();
  expect(await state()).toEqual([6, false]);
});

test('a vehicle that was simply marked as destroyed can turn out not to have been', async () => {
  const { call, id, play, state } = await withCar();
  const first = await play();
  await call('vehicles/destroy', { id });
  await first.strike();
  expect(await state()).toEqual([0, false]);
});

test('one that was marked destroyed stays so when the loss of its last hit point is struck out', async () => {
  const { call, id, play, state } = await withCar();
  await play();
  await call('vehicles/destroy', { id });
  const second = await play(8);
  expect(await second.listed()).toMatchObject([{ label: 'Hit points lost +8' }]);
  await second.strike();
  expect(await state()).toEqual([0, true]);
});
