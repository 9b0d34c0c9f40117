import { expect, test } from 'vitest';
import { contentsOf } from '#test/support/campaign.ts';
import { changesIn, heavyGearParty } from '#test/support/party.ts';

const gunnery = { kind: 'rating', id: 'gunnery' };

/** Session 1 awards 6 points. `amend` previews a change to it, applies it, and checks that the two agree. */
async function story() {
  const party = await heavyGearParty();
  const { call, workspace } = party;
  await call('awards/setAbsenceRule', { rule: 'half' });
  const { id: sessionId } = await party.play(1);
  await party.award(6);
  async function amend(change) {
    const before = contentsOf(workspace);
    const preview = await call('retcons/preview', { sessionId, change });
    expect(contentsOf(workspace)).toEqual(before);
    expect(await call('retcons/apply', { sessionId, change, reason: 'Misremembered' })).toEqual(preview);
    return preview;
  }
  return { ...party, sessionId, amend, record: () => call('retcons/get', { sessionId }) };
}

test('lowering an old award keeps what it bought, and shows the debt', async () => {
  const { call, play, amend, record, balances, rating, ada, bo } = await story();
  await play(2);
  await call('advances/buy', { characterId: ada, target: gunnery });
  const { notes } = await amend({ kind: 'award', awardId: (await record()).everyone[0].id, amount: 4 });
  expect(notes).toEqual([
    'After session 2, Ada is 1 CP overdrawn. What that paid for is kept: Gunnery 5D → 5D+1.',
  ]);
  expect(await balances([ada, bo])).toEqual([-1, 4]);
  expect(await rating(ada, 'gunnery')).toBe('5D+1');
  expect((await record()).made).toMatchObject([
    { reason: 'Misremembered', summary: '“Teamwork” was 4 CP, not 6 CP' },
  ]);
});

test('an amended absence uses the rule that was in force then', async () => {
  const { call, play, amend, bo } = await story();
  await play(2);
  await call('awards/setAbsenceRule', { rule: 'nothing' });
  expect(changesIn(await amend({ kind: 'attendance', characterId: bo, present: false }))).toEqual({
    'Bo: Points': '6 CP → 3 CP',
  });
  expect(changesIn(await amend({ kind: 'attendance', characterId: bo, present: true }))).toEqual({
    'Bo: Points': '3 CP → 6 CP',
  });
});

test('striking out an advance refunds it and keeps the one bought on top', async () => {
  const { call, play, award, amend, record, ada } = await story();
  await call('advances/buy', { characterId: ada, target: gunnery });
  await play(2);
  await award(4);
  await call('advances/buy', { characterId: ada, target: gunnery });
  const report = await amend({ kind: 'strikeAdvance', advanceId: (await record()).advances[0].id });
  expect(changesIn(report)).toEqual({ 'Ada: Gunnery': '5D+2 → 5D+1', 'Ada: Points': '0 CP → 5 CP' });
  expect(report.notes).toEqual(['Session 2’s Gunnery 5D+1 → 5D+2 is kept, at the price paid.']);
});

test('forgotten advances and purchases count in their own session, and can be repriced or struck out', async () => {
  const { call, play, amend, record, gear, balances, ada } = await story();
  await play(2);
  await amend({ kind: 'addAdvance', characterId: ada, target: gunnery });
  await amend({ kind: 'addPurchase', holderId: ada, itemId: 'canteen', quantity: 2, price: 10_00 });
  expect(await call('standings/character', { id: ada, after: 1 })).toMatchObject({
    balances: { points: 1, money: 1980_00 },
    advances: ['Gunnery 5D → 5D+1'],
  });
  expect([(await gear(ada, 0)).canteen, (await gear(ada, 1)).canteen]).toEqual([undefined, 2]);
  const ledgerId = (await record()).purchases[0].id;
  await amend({ kind: 'amount', ledgerId, amount: -30_00 });
  expect(await balances([ada], 'money')).toEqual([1970_00]);
  await amend({ kind: 'strikePurchase', ledgerId });
  expect(await balances([ada], 'money')).toEqual([2000_00]);
  expect(await gear(ada, 1)).not.toHaveProperty('canteen');
});

test('a forgotten wound lasts until the next one recorded, and a forgotten death keeps later awards', async () => {
  const { call, play, award, amend, get, balances, bo, cy } = await story();
  await play(2);
  await award(4);
  await call('characters/setCondition', { id: bo, track: 'wounds', level: 'injured' });
  const wound = await amend({ kind: 'addCondition', characterId: bo, track: 'wounds', level: 'critical' });
  expect(wound).toMatchObject({ effects: [], notes: ['Bo is still Injured from session 2.'] });
  expect((await call('standings/character', { id: bo, after: 1 })).hurts).toEqual([
    expect.stringMatching(/^Critical/),
  ]);
  const death = await amend({ kind: 'addCondition', characterId: cy, track: 'status', level: 'dead' });
  expect(death.notes).toEqual(['Cy attended 1 later session. What they earned and bought there is kept.']);
  expect([(await get(cy)).status, ...(await balances([cy]))]).toEqual(['dead', 10]);
});

test('a successor hands back only what they still have', async () => {
  const { call, play, amend, record, veteran, gear, balances, cy } = await story();
  const dee = await veteran('Dee');
  await call('replacements/apply', { characterId: cy, successorId: dee, status: 'dead' });
  await play(2);
  await call('wrapUp/apply', {
    rows: [{ characterId: dee, cells: { losses: 'shotgun', spent: 'money 500' } }],
  });
  const [death] = (await record()).conditions;
  expect(death.successor).toBe('Dee');
  await amend({ kind: 'strikeCondition', changeId: death.id, handBack: true });
  expect(await balances([cy, dee], 'money')).toEqual([1500_00, 0]);
  expect(await balances([cy, dee], 'debt')).toEqual([25_000_00, 0]);
  expect(await gear(cy)).toHaveProperty('paxton-p9');
  expect(await gear(cy)).not.toHaveProperty('sawed-off-shotgun');
});

test('log lines are added, changed and struck out, with a reason and only in their own session', async () => {
  const { call, play, amend, sessionId } = await story();
  const log = () => call('log/list', { sessionId });
  await amend({ kind: 'log', lineId: null, text: 'The bridge fell.' });
  const [{ id: lineId }] = await log();
  const change = { kind: 'log', lineId, text: 'The bridge held.' };
  await expect(call('retcons/apply', { sessionId, change, reason: ' ' })).rejects.toThrow('cannot be empty');
  await expect(
    call('retcons/apply', { sessionId: (await play(2)).id, change, reason: 'No' }),
  ).rejects.toThrow('not part of session 2');
  await amend(change);
  expect(await log()).toMatchObject([{ text: 'The bridge held.' }]);
  await amend({ ...change, text: '' });
  expect(await log()).toEqual([]);
});
