import { expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';

test.each(['characters', 'encounters', 'notes', 'tables', 'vehicles'])(
  'one of the %s can be duplicated with a name of the greatest length',
  async (kind) => {
    const { call } = await newCampaign('heavy-gear');
    const { id } = await call(`${kind}/create`, { name: 'Long'.padEnd(500, 'g') });
    const copy = await call(`${kind}/get`, await call(`${kind}/duplicate`, { id }));
    expect(copy.name).toMatch(/^Longg+ \(copy\)$/);
  },
);

test('the log links to a finished fight whatever its name holds', async () => {
  const { call } = await newCampaign('heavy-gear', { demo: true });
  const [{ id }] = await call('encounters/list');
  await call('encounters/edit', { id, changes: { name: 'Ford|bridge {{at dawn}}' } });
  await call('fights/start', { id });
  await call('fights/finish', { id });
  const { hits } = await call('links/backlinks', { kind: 'encounter', id });
  expect(hits.map(({ kind }) => kind)).toContain('log-line');
});
