import { expect, test } from 'vitest';
import { contentsOf } from '#test/support/campaign.ts';
import { heavyGearParty } from '#test/support/party.ts';
import { pdfText } from '#test/support/pdf.ts';

test('a successor takes the gear, vehicle, debts and place of the dead, who keep their history', async () => {
  const { call, play, award, veteran, balances, gear, workspace, ada, bo, cy } = await heavyGearParty();
  const [vehicle] = await call('vehicles/ofCharacter', { characterId: cy });
  const mission = await call('missions/create', { name: 'Convoy' });
  await play(1);
  await award(7);
  await play(2);
  const dee = await veteran('Dee');
  const kit = await gear(cy);
  const choices = await call('replacements/choices', { characterId: cy, successorId: dee });
  expect(choices.catchUp.map(({ amount }) => amount)).toEqual([7, 3, 7]);

  const before = contentsOf(workspace);
  await call('replacements/apply', {
    characterId: cy,
    successorId: dee,
    status: 'dead',
    money: false,
    catchUp: 3,
  });
  expect([await gear(cy), await gear(dee), await gear(cy, 1)]).toEqual([{}, kit, kit]);
  expect(await balances([cy, dee], 'debt')).toEqual([0, 25_000_00]);
  expect(await balances([cy, dee], 'money')).toEqual([2000_00, 0]);
  expect(await balances([cy, dee])).toEqual([7, 3]);
  expect(contentsOf(workspace).vehicles).toMatchObject([{ pilotId: ada }, { id: vehicle.id, pilotId: dee }]);
  expect((await call('missions/get', { id: mission.id })).team).toEqual([ada, bo, dee]);
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
});

test('a replacement needs a finished successor in play, and a character who has left it', async () => {
  const { call, ada, bo, cy } = await heavyGearParty();
  const draft = await call('characters/create', { name: 'Dee' });
  await call('characters/setStatus', { id: bo, status: 'captured' });
  const replace = (successorId, status) =>
    call('replacements/apply', { characterId: cy, successorId, status });
  await expect(replace(ada)).rejects.toThrow('Cy is still in play');
  await expect(replace(cy, 'dead')).rejects.toThrow('cannot replace themselves');
  await expect(replace(bo, 'dead')).rejects.toThrow('Bo is captured');
  await expect(replace(draft.id, 'dead')).rejects.toThrow('still a draft');
});

test.each(['dead', 'captured', 'retired'])(
  'a %s character drops out of awards, odds and printing',
  async (status) => {
    const { call, play, award, balances, ada, cy } = await heavyGearParty();
    const { id } = await play(1);
    await call('characters/setStatus', { id: cy, status });
    await award(4);
    expect(await balances([ada, cy])).toEqual([4, 0]);
    expect((await call('sessions/get', { id })).attendance).toContain(cy);
    const odds = JSON.stringify(await call('odds/party', {}));
    expect([odds.includes('"Ada"'), odds.includes('"Cy"')]).toEqual([true, false]);
    const printed = JSON.stringify(await pdfText((await call('print/pdf', { kind: 'sheets' })).bytes));
    expect([/\bAda\b/i.test(printed), /\bCy\b/i.test(printed)]).toEqual([true, false]);
  },
);
