import { expect, test } from 'vitest';
import { games } from '#main/rules/games/index.ts';
import { contentsOf, newCampaign } from '#test/support/campaign.ts';
import { muster } from '#test/support/command-line.ts';
import { openFrozen } from '#test/support/released.ts';

/** Each of these campaigns was played into wrong books with the first release. */
const MISCOUNTED = {
  'share-lost': { share: ['Bo has 0 CP of session 1’s “Play”, and is due 4 CP'] },
  'absentee-passed-over': { joining: ['Bo was made before session 1’s “Play”'] },
  'successor-passed-over': { joining: ['Cy was made before session 1’s “Play”'] },
  'revived-without-place': { place: ['their place in Dam', 'their place in session 2'] },
  'played-in-the-future': { date: ['Session 1 is dated 2062', 'Session 2 is dated 2062'] },
  'rebuilt-over-correction': { opening: ['debt by $5,000, over your', 'money by $500, over your'] },
  'rebuilt-past-limit': { opening: ['points by −3 CP'], advance: ['Wits cannot pass 10'] },
  'imported-later': { opening: ['money by −$100', 'points by −4 CP'] },
  'imported-again': { advance: ['paid for Dodge 4D → 4D+1, but it now brings them only to 4D.'] },
  'loan-copied': { loan: ['Ash (copy) owns Machine Gun'] },
  'reloaded-by-sheet': { reload: ['reloaded Ash’s Revolver'] },
  'granted-after-the-end': { grant: ['Artillery was charged to Dam after'] },
  'logged-but-taken-back': { log: ['granted', 'called Artillery'] },
  'spared-but-dead': { fight: ['Ash is dead on their sheet, but was spared'] },
  'fight-in-old-session': { finish: ['counts in session 1'] },
};

const open = (name) => openFrozen(`format-1/miscounted/${name}.muster`);

test.each(Object.entries(MISCOUNTED))(
  '%s: the check points at the rows, and changes nothing',
  async (name, kinds) => {
    const { call, workspace } = await open(name);
    const before = contentsOf(workspace);
    const { problems, doubts } = await call('campaign/check');
    expect(problems).toEqual([]);
    expect(contentsOf(workspace)).toEqual(before);

    const ids = Object.values(before).flatMap((rows) => rows.map(({ id }) => id));
    for (const [kind, texts] of Object.entries(kinds)) {
      const found = doubts.filter(({ key }) => key.startsWith(`${kind}/`));
      expect(found.map(({ text }) => text)).toEqual(texts.map((text) => expect.stringContaining(text)));
      expect(ids).toEqual(expect.arrayContaining(found.flatMap(({ rowIds }) => rowIds)));
    }
    for (const { key } of doubts) await call('campaign/dismissDoubt', { key });
    expect((await call('campaign/check')).doubts).toEqual([]);
  },
);

test.each(games.map(({ id }) => id))('%s: books that are right raise no doubt', async (gameId) => {
  for (const { call } of [
    await openFrozen(`format-1/${gameId}/campaign.muster`),
    await newCampaign(gameId, { demo: true }),
  ])
    expect((await call('campaign/check')).doubts).toEqual([]);
});

test('a share that was lost stays so through other changes, until the GM settles it', async () => {
  const { call } = await open('share-lost');
  const [{ share }] = (await call('campaign/check')).doubts;
  const points = async () => (await call('ledger/balances', { holderId: share.characterId })).points;
  await call('characters/createReady', { name: 'Cy', templateId: 'grunt' });
  await call('sessions/create', { state: 'played' });
  expect(await points()).toBe(0);
  await call('awards/settle', share);
  await call('awards/settle', share);
  expect(await points()).toBe(4);
  expect((await call('campaign/check')).doubts).toEqual([]);
});

test('a share that the GM put right by hand is not paid twice when its award is amended', async () => {
  const { call } = await open('share-lost');
  const [{ share, rowIds }] = (await call('campaign/check')).doubts;
  await call('ledger/correct', { id: rowIds[1], amount: 4, reason: 'Owed' });
  expect((await call('campaign/check')).doubts).toEqual([]);
  const [{ id: sessionId }] = await call('sessions/list');
  const change = { kind: 'award', awardId: share.awardId, amount: 10 };
  await call('retcons/apply', { sessionId, change, reason: 'Misheard' });
  expect((await call('ledger/balances', { holderId: share.characterId })).points).toBe(5);
});

test('the command line lists doubts with their records, and still succeeds', async () => {
  const { path } = await open('share-lost');
  const { status, stdout } = await muster('check', path);
  expect(status).toBe(0);
  expect(stdout).toMatch(/1 thing in its books may be wrong.*\n- Bo has 0 CP .* \(records \d+, \d+\)/);
});

test('a share that was only partly put right by hand is settled at what is due', async () => {
  const { call } = await open('share-lost');
  const [{ share, rowIds }] = (await call('campaign/check')).doubts;
  await call('ledger/correct', { id: rowIds[1], amount: 3, reason: 'Owed' });
  await call('awards/settle', share);
  expect((await call('ledger/balances', { holderId: share.characterId })).points).toBe(4);
});
