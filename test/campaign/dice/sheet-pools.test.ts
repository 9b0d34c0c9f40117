import { expect, test } from 'vitest';
import { heavyGearParty } from '#test/support/party.ts';

const diceIn = ({ code }) => parseInt(code);

test('a loaded pool follows its sheet, as does its rival’s, and keeps what the GM added', async () => {
  const { call, ada, bo } = await heavyGearParty();
  const dodgeOf = async (characterId) => ({
    characterId,
    pool: (await call('odds/pools', { characterId })).find(({ pool }) => pool.label === 'Dodge').pool,
  });
  const check = { ...(await dodgeOf(ada)), against: { ...(await dodgeOf(bo)), passive: true } };
  const before = (await call('dice/roll', check)).result;
  check.pool.modifiers.push({ label: 'Cover', dice: 3, pips: 0, added: true });
  for (const characterId of [ada, bo])
    await call('characters/setCondition', { id: characterId, track: 'wounds', level: 'injured' });
  const after = (await call('dice/roll', check)).result;
  expect([diceIn(after), diceIn(after.rival)]).toEqual([diceIn(before) + 3 - 1, diceIn(before.rival) - 1]);
});

test('a vehicle’s roll is made by whoever is at its controls now', async () => {
  const { call, ada, bo } = await heavyGearParty();
  const { id } = await call('vehicles/create', { modelId: 'jager', pilotId: ada });
  const firstRoll = async () => (await call('vehicles/get', { id })).rolls[0];
  const check = { characterId: ada, pool: { ...(await firstRoll()).pool, source: { kind: 'vehicle', id } } };
  await call('vehicles/setPilot', { id, pilotId: bo });
  const { request, result } = await call('dice/roll', check);
  expect([request.characterId, result.code]).toEqual([bo, (await firstRoll()).text]);
});
