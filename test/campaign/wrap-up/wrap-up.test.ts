import { expect, test } from 'vitest';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { changesIn, heavyGearParty, tableOf, weekOf } from '#test/support/party.ts';

const everyone = [{ currency: 'points', amount: 6, reason: 'Teamwork' }];

test('a whole evening is one step, and one undo takes it all back', async () => {
  const { call, workspace, balances, ada, bo, cy } = await heavyGearParty();
  await call('awards/setAbsenceRule', { rule: 'half' });
  await call('equipment/add', { holderId: bo, itemId: 'paxton-s59', quantity: 1 });
  const evening = {
    date: weekOf(1),
    everyone,
    bonuses: [{ holderId: bo, currency: 'money', amount: 50_00, reason: 'Dice game' }],
    rows: [
      { characterId: ada, cells: { spent: 'gunn, 1 point', supports: 'recon' } },
      { characterId: bo, cells: { wounds: 'inj', ammunition: 's59 12', losses: '2 grenades, canteen' } },
      { characterId: cy, present: false },
    ],
  };
  const before = contentsOf(workspace);
  expect(changesIn(await call('wrapUp/preview', evening))).toEqual({
    'Ada: Gunnery': '5D → 5D+1',
    'Bo: Wounds': 'Healthy → Injured',
    'Bo: Points': '0 CP → 6 CP',
    'Bo: Money': '$1,000 → $1,050',
    'Bo: Fragmentation Grenade': '3 → 1',
    'Bo: Canteen': '1 → 0',
    'Bo: Paxton S59 Submachine Gun, rounds fired': '0 → 12',
    'Cy: Points': '0 CP → 3 CP',
  });
  expect(contentsOf(workspace)).toEqual(before);
  expect(await call('wrapUp/apply', evening)).toMatchObject({ state: 'played', attendance: [ada, bo] });
  expect(await balances([ada, bo, cy])).toEqual([6 - 5 - 1, 6, 3]);
  expect((await call('support/list', {}))[0]).toMatchObject({
    what: 'Reconnaissance',
    calls: [{ who: 'Ada' }],
  });
  await call('history/undo');
  expect(contentsOf(workspace)).toEqual(before);
});

test.each([
  ['2 cp', { points: 4, money: 2000_00 }],
  ['$40, 1CP', { points: 5, money: 1960_00 }],
  ['$1,250.50,2 points', { points: 4, money: 749_50 }],
])('“%s” is spent as an amount', async (spent, left) => {
  const { call, bo } = await heavyGearParty();
  const bonuses = [{ holderId: bo, currency: 'money', amount: 1000_00, reason: 'Salvage' }];
  await call('wrapUp/apply', { everyone, bonuses, rows: [{ characterId: bo, cells: { spent } }] });
  expect(await call('ledger/balances', { holderId: bo })).toMatchObject(left);
});

test('cells that cannot be read are all pointed out, and nothing is recorded', async () => {
  const { call, workspace, ada, bo } = await heavyGearParty();
  const rows = [
    { characterId: ada, cells: { wounds: 'sunburn' } },
    { characterId: bo, cells: { losses: 'grenade 4' } },
  ];
  const before = contentsOf(workspace);
  expect((await call('wrapUp/preview', { everyone, rows })).problems).toMatchObject([
    { characterId: ada, column: 'wounds' },
    { characterId: bo, column: 'losses' },
  ]);
  await expect(call('wrapUp/apply', { everyone, rows })).rejects.toThrow(
    'Ada, Wounds: Nothing here is called "sunburn".',
  );
  expect(contentsOf(workspace)).toEqual(before);
});

test('overspending is a warning in the preview, and needs an override', async () => {
  const { call, balances, ada } = await heavyGearParty();
  const evening = { everyone, rows: [{ characterId: ada, cells: { spent: 'gunnery 2' } }] };
  expect((await call('wrapUp/preview', evening)).warnings).toEqual(['That costs 5 CP, and Ada has 1 CP.']);
  await expect(call('wrapUp/apply', evening)).rejects.toMatchObject({ kind: 'rule' });
  await call('wrapUp/apply', { ...evening, override: 'On credit' });
  expect(await balances([ada])).toEqual([-4]);
});

test('a planned session is wrapped up in place, with its aircraft’s damage, ammunition and support', async () => {
  const { call } = await newCampaign('helicopters');
  const ines = await tableOf(call).veteran('Ines', { templateId: 'pilot', opening: { fate: 1 } });
  await call('vehicles/create', {
    modelId: 'gunship',
    name: 'Wasp',
    pilotId: ines,
    fittings: ['brilliant', 'brilliant'],
  });
  await call('missions/create', { name: 'Lantern' });
  const { id: sessionId } = await call('sessions/create', {});
  const { hints } = (await call('wrapUp/grid', { sessionId })).rows[0];
  const damage = hints.wounds.find(({ detail }) => detail === 'taken by Wasp').name;
  const cells = { spent: 'fate', wounds: `${damage} 1`, ammunition: 'brill 3', supports: 'jammer' };
  const evening = { sessionId, rows: [{ characterId: ines, cells }] };
  expect(changesIn(await call('wrapUp/preview', evening))).toEqual({
    'Ines: Fate': '1 fate → 0 fate',
    'Wasp: State': 'sound → 1 damage',
    'Wasp: Ammunition': 'full → 3 fired',
    'Lantern: Supports left': '2 → 1',
  });
  expect((await call('wrapUp/preview', evening)).notes).toEqual(['Ines uses Airborne Jammer.']);
  await call('wrapUp/apply', evening);
  expect(await call('sessions/list')).toMatchObject([{ id: sessionId, state: 'played' }]);
  const tooMany = { sessionId, rows: [{ characterId: ines, cells: { ammunition: 'brill 900' } }] };
  await expect(call('wrapUp/apply', tooMany)).rejects.toThrow('That is 900 fired');
});

test('a planned session is due a wrap-up once its day has come', async () => {
  const { call } = await newCampaign('heavy-gear');
  const later = await call('sessions/create', { state: 'planned', date: '2999-01-01' });
  expect(await call('wrapUp/likelySessions')).toEqual({ dueId: null, plannedId: later.id });
  const due = await call('sessions/create', { state: 'planned', date: '2020-01-01' });
  expect(await call('wrapUp/likelySessions')).toEqual({ dueId: due.id, plannedId: later.id });
});
