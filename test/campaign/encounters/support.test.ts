import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';

async function overTheDam() {
  const { call } = await newCampaign('helicopters', { demo: true });
  const [{ id, missionId }] = await call('encounters/list');
  await call('fights/start', { id, waitsFor: 'nobody' });
  const play = (move) => call('fights/play', { id, move });
  const requests = () => call('support/list', { missionId });
  /** Hovers until that call is on offer, and makes it. */
  async function callFor(label, values = {}) {
    for (;;) {
      const { options } = (await call('fights/get', { id })).question;
      const wanted = options.find((option) => option.label === label);
      if (wanted) return play({ kind: 'choose', choice: { ...values, ...wanted.choice } });
      const idle = options.find(({ choice }) => choice.action === 'stay') ?? options.at(-1);
      await play({ kind: 'choose', choice: idle.choice });
    }
  }
  return { call, id, missionId, play, requests, callFor };
}

test('a support granted in the middle of a fight can be called, and is recorded when it is finished', async () => {
  const { call, id, requests, callFor } = await overTheDam();
  const kinetic = async () => (await requests()).find(({ supportId }) => supportId === 'kinetic');
  await call('support/grant', { id: (await kinetic()).id });
  await callFor('Call Kinetic Bombardment', { at: 14 });
  const { board } = await call('fights/get', { id });
  expect(board.markers).toMatchObject([{ x: 1, y: 0, width: 3, height: 3, countdown: 5 }]);

  await call('fights/finish', { id });
  expect(await kinetic()).toMatchObject({
    usesLeft: 2,
    calls: [{ text: 'around C2 · round 1 · arrives in round 6' }],
  });
  await call('history/undo');
  expect((await kinetic()).usesLeft).toBe(3);
});

test('a support is neither spent twice nor refunded while a fight has calls on it', async () => {
  const { call, id, missionId, requests, callFor } = await overTheDam();
  const { id: requestId } = (await requests()).find(({ supportId }) => supportId === 'kinetic');
  const offers = async (id) =>
    /Kinetic[^",]*/.exec(JSON.stringify((await call('fights/get', { id })).board))?.[0];
  await call('support/grant', { id: requestId });
  await call('fights/setControl', { id, control: {} });
  await call('support/use', { id: requestId });
  await call('support/use', { id: requestId });
  expect(await offers(id)).toMatch(/\b1\b/);
  await callFor('Call Kinetic Bombardment', { at: 14 });

  for (const name of ['support/use', 'support/expire', 'support/reopen', 'support/delete'])
    await expect(call(name, { id: requestId }), name).rejects.toThrow('Finish or abandon that fight');
  await expect(call('missions/end', { id: missionId, outcome: 'won' })).rejects.toThrow('Finish or abandon');
  const { id: twin } = await call('encounters/duplicate', { id });
  await call('fights/start', { id: twin, waitsFor: 'nobody', override: 'A second front' });
  expect(await offers(twin)).toBeUndefined();

  await call('fights/abandon', { id });
  expect(await offers(twin)).toMatch(/\b1\b/);
});

test('a support granted with no mission, against the rules, can still be called', async () => {
  const { call } = await newCampaign('helicopters');
  await call('characters/copyReadyMade', { entryIds: ['scout-pilot'] });
  await call('support/request', { supportId: 'artillery', grant: true, override: 'A one-off' });
  const { id } = await call('encounters/create', { readyId: 'river-road' });
  const { facts } = (await call('encounters/get', { id })).opening.board;
  expect(facts).toEqual([{ name: 'On call', text: expect.stringContaining('Artillery') }]);
});

test('damage, ammunition and a trait’s use carry into the next fight', async () => {
  const { call, id, play } = await overTheDam();
  const ravi = async () =>
    (await call('fights/get', { id })).figures.find(({ name }) => name === 'Ravi Thorsen');
  const { who } = await ravi();
  await play({
    kind: 'edit',
    edit: { kind: 'figure', who, values: { hp: 1, rounds1: 1, at: 41, hidden: false } },
  });
  for (let moves = 0; moves < 200; moves++) {
    const { options } = (await call('fights/get', { id })).question;
    const invoke = options.find(({ choice }) => choice.action === 'invoke');
    const { choice } = invoke ?? options.find((each) => each.choice.action === 'stay') ?? options.at(-1);
    await play({ kind: 'choose', choice });
    if (invoke) break;
  }
  const marks = await call('fights/finish', { id });
  expect(marks.find(({ name }) => name === 'Ravi Thorsen').marks).toContain('used Never Say Die');
  const { id: next } = await call('encounters/create', { readyId: 'river-road' });
  await call('fights/start', { id: next });
  const { figures } = await call('fights/get', { id: next });
  expect(figures[who].stats).toEqual(
    expect.arrayContaining([
      { name: 'HP', text: '1/8' },
      { name: 'Heavy Missiles', text: '1' },
    ]),
  );
});
