import { expect, test } from 'vitest';
import { demoToPrint } from '#test/print/demo.ts';

test('who was given a handout is recorded by session, once each, and can be undone', async () => {
  const { call, party } = await demoToPrint('heavy-gear');
  const [jayde, teo] = party;
  const { id } = await call('notes/create', {
    name: 'Pass',
    kind: 'handout',
    recipients: [jayde.id, teo.id],
  });
  const sessionsOf = async () => (await call('handouts/given', { id })).map(({ session }) => session);
  expect(await sessionsOf()).toEqual([null, null]);

  await call('handouts/give', { ids: [id], characterIds: [teo.id, teo.id], sessionId: null });
  await call('handouts/give', { ids: [id] });
  expect(await sessionsOf()).toEqual([3, 0]);
  expect(await call('handouts/heldBy', { characterId: jayde.id })).toContainEqual({ id, name: 'Pass' });
  await expect(call('handouts/give', { ids: [id] })).rejects.toThrow('nobody left');

  await call('handouts/takeBack', { id, characterId: teo.id });
  expect(await sessionsOf()).toEqual([3, null]);
  await call('history/undo');
  await call('history/undo');
  expect(await sessionsOf()).toEqual([null, 0]);

  const lore = await call('notes/create', { name: 'Lore' });
  await expect(call('handouts/give', { ids: [id, lore.id] })).rejects.toThrow('not a handout');
  expect(await sessionsOf()).toEqual([null, 0]);
});
