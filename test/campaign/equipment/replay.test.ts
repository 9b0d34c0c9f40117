import * as fc from 'fast-check';
import { expect, test } from 'vitest';
import { itemEvents } from '#main/campaign/equipment/events.ts';
import { eventLine } from '#main/campaign/equipment/inventory.ts';
import { possessions } from '#main/campaign/equipment/possessions.ts';
import { newCompany } from '#test/support/company.ts';
import { openFrozen } from '#test/support/released.ts';

const deed = fc.record({
  kind: fc.constantFrom('add', 'buy', 'lose', 'sell', 'handOver', 'handOver', 'fire', 'fire', 'resupply'),
  who: fc.nat(1),
  count: fc.integer({ min: 1, max: 3 }),
});

test('refunding a purchase or striking out a gift ends where never making it would have', async () => {
  const { call, join } = await newCompany('open-d6');
  const sessions = [];
  for (let count = 0; count < 3; count++)
    sessions.push((await call('sessions/create', { state: 'played' })).id);
  const stackOf = async (holderId) => (await call('equipment/get', { holderId })).stacks[0];

  /** Does as much of a deed as can be done, and says how much that was. */
  async function play(pair, { kind, who, count }, sessionId) {
    const [holderId, toId] = [pair[who], pair[1 - who]];
    const stack = await stackOf(holderId);
    if (kind === 'resupply') return call('equipment/resupply', { holderId, sessionId }).then(() => count);
    if (kind === 'add' || kind === 'buy')
      return call(`equipment/${kind}`, { holderId, itemId: 'revolver', quantity: count, sessionId }).then(
        () => count,
      );
    const most = Math.min(count, (kind === 'fire' ? stack?.rounds.left : stack?.quantity) ?? 0);
    const amount =
      kind === 'fire' ? { rounds: most } : { quantity: most, ...(kind === 'handOver' && { toId }) };
    if (most > 0) await call(`equipment/${kind}`, { id: stack.id, sessionId, ...amount });
    return most;
  }

  async function booksOf(pair) {
    const books = [];
    for (const id of pair) {
      for (const after of [0, 1, 2, 3]) {
        const { gear, balances } = await call('standings/character', { id, after });
        books.push([gear, balances]);
      }
      books.push((await stackOf(id))?.rounds);
    }
    return books;
  }

  const property = fc.asyncProperty(
    fc.array(deed, { maxLength: 3 }),
    fc.record({ kind: fc.constantFrom('buy', 'add'), who: fc.nat(1), count: fc.integer({ min: 1, max: 3 }) }),
    fc.array(deed, { minLength: 2, maxLength: 7 }),
    async (earlier, mistake, later) => {
      const newPair = async () => [
        await join('Ash', { opening: { money: 1e8 } }),
        await join('Bo', { opening: { money: 1e8 } }),
      ];
      const [wrong, right] = [await newPair(), await newPair()];
      for (const each of earlier) for (const pair of [wrong, right]) await play(pair, each, sessions[0]);
      await play(wrong, mistake, sessions[0]);
      const [{ id: eventId, ledgerId }] = await call('equipment/history', { holderId: wrong[mistake.who] });
      for (const [at, each] of later.entries()) {
        const sessionId = sessions[at < 3 ? 1 : 2];
        const count = await play(wrong, each, sessionId);
        if (count > 0) await play(right, { ...each, count }, sessionId);
      }
      if (ledgerId) await call('equipment/refund', { ledgerId, override: 'A slip' });
      else await call('equipment/strike', { eventId, override: 'A slip' });
      expect(await booksOf(wrong)).toEqual(await booksOf(right));
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 25 });
});

test.each(['heavy-gear', 'x-corps'])(
  'in a %s campaign of format 1, every line finds its stack and can be taken back',
  async (gameId) => {
    const { call, workspace } = await openFrozen(`format-1/${gameId}/campaign.muster`);
    const events = itemEvents.all(workspace.file);
    expect(events.length).toBeGreaterThan(0);
    for (const { stackId, holderId, itemId } of events)
      expect(possessions.find(workspace.file, stackId)).toMatchObject({ holderId, itemId });
    for (const { id } of events.reverse()) {
      const event = itemEvents.live(workspace.file, id);
      const line = event && eventLine(workspace.file, event);
      if (line?.refundable) await call('equipment/refund', { ledgerId: line.ledgerId });
      else if (line?.strikable) await call('equipment/strike', { eventId: id });
    }
    expect(possessions.all(workspace.file).filter(({ roundsSpent }) => roundsSpent > 0)).toEqual([]);
    expect((await call('campaign/check')).problems).toEqual([]);
  },
);

// Two revolvers of 6 rounds are owned, and a third was lent and recalled. Then 2 and 9 were fired, and one clip loaded.
test('in format 1, shots after a recall were from the weapon that was kept, and a clip held one magazine', async () => {
  const { call } = await openFrozen('format-1/equipment/loan-and-clip.muster');
  const spent = async () =>
    (await call('equipment/get', { holderId: 0 })).stacks.map((each) => each.roundsSpent);
  expect(await spent()).toEqual([5]);
  const history = await call('equipment/history', { holderId: 0 });
  await call('equipment/strike', {
    eventId: history.find(({ kind, quantity }) => kind === 'fired' && quantity === 2).id,
  });
  expect(await spent()).toEqual([3]);
});
