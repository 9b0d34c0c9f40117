import assert from 'node:assert/strict';
import { existsSync } from 'node:fs';
import { setTimeout } from 'node:timers/promises';
import { PARTY } from '#shared/ledger.ts';
import { Refusal } from '#shared/refusal.ts';
import { startServer } from './command-line.ts';

/**
 * Kills the real `muster serve` at random moments while it is being sent commands, and starts it again on what
 * the kill left. A transfer is two ledger rows and an undo step; a note is some twenty pages and its search rows.
 */
export async function crashRepeatedly(path, { rounds, random, program }) {
  const tally = { rounds, acknowledged: 0, killedMidTransaction: 0, savedUnacknowledged: 0 };
  let server = await startServer(['--port', '0'], { program });
  await server.call('app/create', { path, gameId: 'heavy-gear' });
  const { id: holderId } = await server.call('characters/create', { name: 'Courier' });
  const { id: noteId } = await server.call('notes/create', { name: 'Count' });
  const bodyAt = (count) => `${count} `.repeat(80_000 / (String(count).length + 1)).trim();
  const commands = {
    transfers: () =>
      server.call('ledger/transfer', {
        fromId: PARTY,
        toId: holderId,
        currency: 'money',
        amount: 1,
        override: 'On credit',
      }),
    edits: (count) => server.call('notes/edit', { id: noteId, changes: { body: bodyAt(count) } }),
  };
  const done = { transfers: 0, edits: 0 };

  async function writeUntilKilled() {
    for (;;) {
      const kind = random() < 0.7 ? 'transfers' : 'edits';
      try {
        await commands[kind](done[kind] + 1);
      } catch (error) {
        if (error instanceof Refusal) throw error;
        return kind;
      }
      done[kind]++;
      tally.acknowledged++;
    }
  }

  async function verify(unanswered) {
    const moneyOf = async (holderId) => (await server.call('ledger/balances', { holderId })).money ?? 0;
    const { body } = await server.call('notes/get', { id: noteId });
    const found = { transfers: await moneyOf(holderId), edits: parseInt(body) || 0 };
    if (found[unanswered] === done[unanswered] + 1) {
      done[unanswered]++;
      tally.savedUnacknowledged++;
    }
    assert.deepEqual(found, done, 'Every acknowledged command is there.');
    assert.equal((await moneyOf(PARTY)) + found.transfers, 0, 'Every transfer has both its rows.');
    assert.ok(found.edits === 0 || body === bodyAt(found.edits), 'The note is whole.');
    assert.deepEqual((await server.call('campaign/check')).problems, []);
  }

  try {
    for (let round = 0; round < rounds; round++) {
      const killed = setTimeout(20 + random() * 100).then(() => server.stop('SIGKILL'));
      const [unanswered] = await Promise.all([writeUntilKilled(), killed]);
      if (existsSync(`${path}-journal`)) tally.killedMidTransaction++;
      server = await startServer([path, '--port', '0'], { program });
      await verify(unanswered);
    }
  } finally {
    await server.stop();
  }
  return tally;
}
