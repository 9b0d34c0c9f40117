import * as fc from 'fast-check';
import { deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { dispatch } from '#main/api/dispatch.ts';
import { fightUnderWay, stateOf } from '#main/campaign/encounters/fights.ts';
import { possessionsOf } from '#main/campaign/equipment/possessions.ts';
import { vehicles } from '#main/campaign/vehicles/vehicles.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { library, setupOf, startedFight } from '#test/support/encounters.ts';
import { heavyGearParty } from '#test/support/party.ts';

const rovers = setupOf([{ from: 'party' }], [library('badlands-rover', { count: 3 })]);
const texts = ({ log }) => log.map(({ text }) => text);
const tagsOf = ({ figures }, who) => figures[who].tags;

async function xCorps(options) {
  const campaign = await newCampaign('x-corps');
  const {
    ids: [soldier],
  } = await campaign.call('characters/copyReadyMade', { entryIds: ['soldier'] });
  const setup = setupOf([{ from: 'character', id: soldier }], [library('criminal')]);
  return { ...campaign, soldier, fight: await startedFight(campaign, setup, options) };
}

describe('playing', () => {
  test('the other side plays itself, and the GM is asked only about the players', async () => {
    const fight = await startedFight(await heavyGearParty(), rovers);
    for (let now = await fight.get(); !now.outcome; now = await fight.get()) {
      expect(now.figures[now.question.who].side).toBe(0);
      await fight.auto('answered');
    }
  });

  test('“round” stops as the next round begins', async () => {
    const fight = await startedFight(await heavyGearParty(), { ...rovers, values: { gap: 2000 } });
    await fight.auto('round');
    expect(await fight.get()).toMatchObject({ round: 2, question: { who: 0 } });
  });

  test('an answer meant for an earlier question is refused', async () => {
    const { call, fight } = await xCorps({ waitsFor: 'everyone' });
    const input = { id: fight.id, move: { kind: 'roll' }, at: (await fight.get()).position };
    await call('fights/play', input);
    await expect(call('fights/play', input)).rejects.toThrow(/answered already/);
  });

  test('going back to any answer, however it was given, restores the log up to it; undo restores the rest', async () => {
    const campaign = await heavyGearParty();
    const fight = await startedFight(campaign, rovers);
    await fight.auto('turn');
    await fight.play({ kind: 'reinforce', group: { side: 1, who: library('badlands-rover') } });
    await fight.auto('round');
    await fight.auto('end');
    const whole = await fight.get();
    expect(whole.figures.at(-1).name).toMatch(/ 4$/);
    const answers = whole.log.flatMap((line, at) => (line.answer === null ? [] : [{ ...line, at }]));
    await fc.assert(
      fc.asyncProperty(fc.constantFrom(...answers), async ({ stepId, answer, at, kind, text }) => {
        await campaign.call('fights/goBack', { id: fight.id, stepId, answer });
        const back = await fight.get();
        expect(texts(back)).toEqual(texts(whole).slice(0, at));
        expect(back).toMatchObject({ outcome: null, question: { type: kind }, replaces: { text } });
        await campaign.call('history/undo');
        expect(await fight.get()).toEqual(whole);
      }),
      { seed: 8, numRuns: 20 },
    );
  });

  test('the same seed and moves give the same fight', async () => {
    const played = async () => {
      const fight = await startedFight(await heavyGearParty(), rovers);
      await fight.auto('end');
      return texts(await fight.get());
    };
    expect(await played()).toEqual(await played());
  });

  test('a step adds under a kilobyte to the history', async () => {
    const campaign = await heavyGearParty();
    const fight = await startedFight(campaign, rovers);
    await fight.auto('round');
    expect(campaign.workspace.file.get('SELECT bytes FROM _steps ORDER BY id DESC').bytes).toBeLessThan(1000);
  });
});

describe('what a fight leaves', () => {
  test('a Guts reroll and Character Points are paid for once, and only when it is finished', async () => {
    const { call, soldier, fight } = await xCorps({ waitsFor: 'everyone', othersPlay: false });
    const balances = () => call('ledger/balances', { holderId: soldier });
    const before = await balances();
    const { boosts } = (await fight.get()).question;
    const [points, reroll] = ['die', 'reroll'].map((effect) =>
      boosts.find((boost) => boost.effect === effect),
    );
    await fight.roll({ total: 10, boost: { id: points.id, count: 2 } });
    const { stepId, answer } = (await fight.get()).log.find(({ kind }) => kind === 'roll');
    await call('fights/goBack', { id: fight.id, stepId, answer });
    await fight.roll({ total: 30, boost: { id: reroll.id, count: 1 } });
    await fight.roll({ total: 4 });
    expect((await fight.get()).question.prompt).toMatch(/acts on 30/);
    await fight.auto('answered');
    await fight.roll({ total: 10, boost: { id: points.id, count: 1 } });
    expect(await balances()).toEqual(before);
    await fight.finish();
    expect(await balances()).toEqual({
      ...before,
      [points.currency]: before[points.currency] - 1,
      [reroll.currency]: before[reroll.currency] - 1,
    });
  });

  test('wounds and ammunition reach the sheets and the next fight, the log reaches the session, and undo takes it all back', async () => {
    const campaign = await heavyGearParty();
    const { call, workspace, bo, cy, ada } = campaign;
    const session = await call('sessions/create', { state: 'open' });
    await call('equipment/issue', { holderId: ada, itemId: possessionsOf(workspace.file, ada)[0].itemId });
    const fight = await startedFight(campaign, rovers, { othersPlay: false });
    await fight.edit({ kind: 'figure', who: 0, values: { loaded0: 11 } });
    await fight.edit({ kind: 'figure', who: 1, values: { wound: 1, loaded0: 7 } });
    await fight.edit({ kind: 'status', who: 2, status: 'dead' });
    await fight.edit({ kind: 'withdraw', side: 1, status: 'surrendered' });
    const before = contentsOf(workspace);
    const preview = await call('fights/previewFinish', { id: fight.id });
    expect(await fight.finish()).toEqual(preview);
    expect(preview.map(({ marks }) => marks.join())).toEqual([
      expect.stringMatching(/P9.* has 11 left$/),
      expect.stringMatching(/^Injured,.*R23.* has 7 left$/),
      'dead',
    ]);
    expect((await campaign.get(cy)).status).toBe('dead');
    expect(JSON.stringify(await call('log/list', { sessionId: session.id }))).toMatch(
      /Round 1 begins.*Us won the field.*Us, dead: Cy/,
    );

    await call('history/undo');
    expect(contentsOf(workspace)).toEqual(before);
    await fight.finish();
    await call('fights/start', { id: fight.id, othersPlay: false });
    const next = await fight.get();
    expect(next.origins.flatMap(({ characterId }) => characterId ?? [])).toEqual([ada, bo]);
    expect(tagsOf(next, 1)).toContain('Injured');
    expect(next.figures[1].stats).toContainEqual({ name: expect.stringContaining('R23'), text: '7' });
    expect(await fight.finish()).toEqual([]);
  });

  test('someone who joins a fight under way brings their wound and their half-empty gun', async () => {
    const campaign = await heavyGearParty();
    const { call, workspace, ada, bo } = campaign;
    await call('characters/setCondition', { id: bo, track: 'wounds', level: 'injured' });
    await call('equipment/fire', { id: possessionsOf(workspace.file, bo)[0].id, rounds: 23 });
    const setup = setupOf([{ from: 'character', id: ada }], [library('badlands-rover')]);
    const fight = await startedFight(campaign, setup, { othersPlay: false });
    const group = { side: 0, who: { from: 'character', id: bo } };
    await call('fights/play', { id: fight.id, move: { kind: 'reinforce', group } });
    const joined = await fight.get();
    expect(tagsOf(joined, 2)).toContain('Injured');
    expect(joined.figures[2].stats).toContainEqual({ name: expect.stringContaining('R23'), text: '7' });
  });

  test('a Gear keeps its damage and its empty magazines', async () => {
    const campaign = await heavyGearParty();
    const { id } = await campaign.call('vehicles/create', { modelId: 'jager', pilotId: campaign.ada });
    const fight = await startedFight(
      campaign,
      setupOf([{ from: 'vehicle', id }], [library('gear-pilot', { modelId: 'jager' })], { gap: 200 }),
      { othersPlay: false },
    );
    await fight.edit({ kind: 'figure', who: 0, values: { dents: 1 } });
    await fight.play({
      kind: 'choose',
      choice: { ...(await fight.get()).question.options[0].choice, bursts: 1 },
    });
    await fight.play({ kind: 'choose', choice: { action: 'pass', times: 1, more: false } });
    await fight.roll({ total: 7 });
    await fight.finish();
    const { damage, mounts } = vehicles.get(campaign.workspace.file, id);
    expect([damage.light, mounts[0].spent]).toEqual([1, 10]);
  });

  test('nobody is in two fights at once without the GM’s say', async () => {
    const campaign = await heavyGearParty();
    await startedFight(campaign, rovers);
    await expect(startedFight(campaign, rovers)).rejects.toThrow(/Ada is still in Clash/);
    await startedFight(campaign, rovers, { override: 'A flashback' });
  });

  test('a screen is told before someone reinforces a second fight', async () => {
    const campaign = await heavyGearParty();
    const first = await startedFight(campaign, rovers);
    const second = await startedFight(campaign, rovers, { override: 'A flashback' });
    const { id: dee } = await campaign.call('characters/createReady', { name: 'Dee', templateId: 'grunt' });
    const move = { kind: 'reinforce', group: { side: 0, who: { from: 'character', id: dee } } };
    const send = (id) =>
      dispatch(campaign.workspace, { name: 'fights/play', input: { id, move }, shown: [] });
    expect((await send(first.id)).ok).toBe(true);
    expect((await send(second.id)).report.notes).toEqual([expect.stringMatching(/^Dee is still in Clash/)]);
  });
});

test.each([
  ['noise', () => 'not a fight'],
  [
    'a figure on no side',
    (fight) => ({ ...fight, figures: fight.figures.map((figure) => ({ ...figure, side: 9 })) }),
  ],
  ['a round before time', (fight) => ({ ...fight, round: -1e12 })],
  ['a billion dice', (fight) => JSON.parse(JSON.stringify(fight).replace(/"dice":\d+/g, '"dice":1e9'))],
])('a saved fight with %s is refused, and can be abandoned', async (_, spoil) => {
  const campaign = await heavyGearParty();
  const {
    call,
    workspace: { file },
  } = campaign;
  const fight = await startedFight(campaign, rovers);
  const state = deflateSync(JSON.stringify(spoil(stateOf(file, fightUnderWay(file, fight.id))))).toString(
    'base64',
  );
  file.writing(() => file.run('UPDATE fight_steps SET state = ?', state));
  await expect(fight.get()).rejects.toThrow(/damaged/);
  await expect(fight.auto('end')).rejects.toThrow(/damaged/);
  await call('fights/abandon', { id: fight.id });
  await call('fights/start', { id: fight.id });
  expect((await fight.get()).round).toBe(1);
});

test('the crash site has three sides, late arrivals and a truce, and plays to an end', async () => {
  const { call } = await newCampaign('x-corps', { demo: true });
  const { id } = await call('encounters/create', { readyId: 'crash-site' });
  const { setup } = await call('encounters/get', { id });
  // Too far apart for anyone to fall before the timed events.
  await call('encounters/edit', {
    id,
    changes: { setup: { ...setup, values: { ...setup.values, gap: 5000 } } },
  });
  await call('fights/start', { id });
  const { sides, figures } = await call('fights/get', { id });
  expect(new Set(sides.map(({ team }) => team)).size).toBe(3);
  expect(figures.some(({ status }) => status === 'waiting')).toBe(true);
  const { lines } = await call('fights/play', { id, move: { kind: 'auto', until: 'end' } });
  expect(texts({ log: lines }).join(' ')).toMatch(
    /now allied with The party.*are in the fight.*The fight ends/,
  );
});
