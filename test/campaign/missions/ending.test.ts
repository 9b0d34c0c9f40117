import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { changesIn, heavyGearParty, tableOf } from '#test/support/party.ts';

async function flight() {
  const campaign = await newCampaign('helicopters');
  const { call } = campaign;
  const table = tableOf(call);
  const ines = await table.veteran('Ines', { templateId: 'pilot', features: [{ id: 'additional-fate' }] });
  const ravi = await table.veteran('Ravi', { templateId: 'pilot', opening: { fate: 1 } });
  const mission = await call('missions/create', { name: 'Lantern' });
  return { ...campaign, ...table, ines, ravi, id: mission.id };
}

test.each([
  ['1', 'won', 2],
  ['1', 'lost', 1],
  ['3', 'drawn', 3],
  ['0', 'won', 0],
])('HELICOPTERS! at %s a mission, %s, gives %i points and refills fate', async (choice, outcome, points) => {
  const { call, play, balances, id, ines, ravi } = await flight();
  await call('campaign/setHouseRule', { rule: 'pointsPerMission', choice });
  await play(1);
  await call('missions/end', { id, outcome });
  expect(await balances([ines, ravi])).toEqual([points, points]);
  expect(await balances([ines, ravi], 'fate')).toEqual([2, 1]);
  await expect(call('missions/end', { id, outcome })).rejects.toThrow('already ended');
});

test('one session of a mission earns its points, and missing them all an absentee’s share', async () => {
  const { call, play, balances, veteran, id, ines, ravi } = await flight();
  const mei = await veteran('Mei');
  await call('awards/setAbsenceRule', { rule: 'half' });
  await play(1, { attendance: [ines, ravi] });
  await play(2, { attendance: [ines] });
  await call('missions/end', { id, outcome: 'won' });
  expect(await balances([ines, ravi, mei])).toEqual([2, 2, 1]);
});

test('the preview is what happens, wrecks and dead crew are replaced by choice, and one undo takes it back', async () => {
  const { call, play, get, workspace, id, ines, ravi } = await flight();
  const aircraft = async (name, pilotId) =>
    (await call('vehicles/create', { modelId: 'transport', name, pilotId })).id;
  const [mule, wasp] = [await aircraft('Mule', ines), await aircraft('Wasp', ravi)];
  await call('vehicles/generateCrew', { id: mule });
  await play(1);
  const [dead] = (await get(ines)).followers;
  await call('characters/setStatus', { id: dead.id, status: 'dead' });
  await call('vehicles/destroy', { id: mule });
  await call('vehicles/setDamage', { id: wasp, track: 'hp', steps: 1 });
  await call('support/request', { characterId: ines, what: 'A decoy' });
  expect(await call('missions/endingChoices', { id })).toMatchObject({
    wrecks: [{ id: mule }],
    damaged: [{ id: wasp }],
    deadCrew: [{ id: dead.id }],
  });

  const before = contentsOf(workspace);
  const ending = { id, outcome: 'won', replaceVehicles: [mule], replaceCrew: [dead.id] };
  const preview = await call('missions/previewEnd', ending);
  expect(contentsOf(workspace)).toEqual(before);
  expect(changesIn(preview)).toMatchObject({
    'Wasp: State': '1 damage → sound',
    'Mule: Pilot': 'Ines → nobody',
  });
  expect(preview.notes).toEqual([
    'Mule II replaces Mule.',
    expect.stringContaining(`replaces ${dead.name}.`),
    'Unused support expires: A decoy.',
  ]);
  expect(await call('missions/end', ending)).toEqual(preview);
  const next = await call('missions/create', { name: 'Sluice' });
  expect(await call('missions/endingChoices', { id: next.id })).toMatchObject({
    wrecks: [],
    damaged: [],
    deadCrew: [],
  });
  await call('history/undo');
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
});

test('kit is recalled, and in Heavy Gear only those whom the GM chooses are healed', async () => {
  const { call, play, get, gear, ada, bo } = await heavyGearParty();
  const { id } = await call('missions/create', { name: 'Convoy' });
  await play(1);
  await call('equipment/issue', { holderId: ada, itemId: 'flak-vest', quantity: 1, missionId: id });
  for (const hurt of [ada, bo])
    await call('characters/setCondition', { id: hurt, track: 'wounds', level: 'injured' });
  const { notes } = await call('missions/end', { id, outcome: 'drawn', heal: [bo] });
  expect(notes).toEqual(['The issued kit is recalled: 1 item.']);
  expect([(await get(ada)).conditions.wounds, (await get(bo)).conditions.wounds]).toEqual([
    'injured',
    'healthy',
  ]);
  expect(await gear(ada)).not.toHaveProperty('flak-vest');
  expect(await gear(bo)).toHaveProperty('flak-vest');
});

test('All Things Zombie’s survivors roll for REP at no cost, on real dice or the campaign’s', async () => {
  const { call, workspace } = await newCampaign('atz');
  const { veteran, play, rating } = tableOf(call);
  const soldier = (name) => veteran(name, { templateId: 'soldier', ratings: { rep: '4' } });
  const [anke, emil, lotte] = [await soldier('Anke'), await soldier('Emil'), await soldier('Lotte')];
  const { id } = await call('missions/create', { name: 'The mill' });
  await play(1);
  await call('characters/setStatus', { id: lotte, status: 'dead' });
  const rolled = await call('missions/previewEnd', { id, outcome: 'won' });
  await expect(call('missions/end', { id, outcome: 'won', faces: { [anke]: 7 } })).rejects.toThrow(
    'A d6 cannot show 7',
  );
  const { notes } = await call('missions/end', { id, outcome: 'won', faces: { [anke]: 5 } });
  expect(notes).toEqual(['Anke rolls 5: REP 4 → 5.', rolled.notes[1]]);
  const emilsRoll = Number(/rolls (\d)/.exec(notes[1])[1]);
  expect([await rating(anke, 'rep'), await rating(emil, 'rep')]).toEqual(['5', emilsRoll > 4 ? '5' : '4']);
  expect(contentsOf(workspace).ledger).toEqual([]);
});
