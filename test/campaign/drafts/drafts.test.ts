import { expect, test } from 'vitest';
import { z } from 'zod';
import { readDraft, writeDraft } from '#shared/drafts.ts';
import { newCampaign } from '#test/support/campaign.ts';

const kept = { key: '["log-line",1]', fields: '{"text":"Unentered"}' };

test('a draft is in the file, outside history, and windows hear of it without its text or any table', async () => {
  const { call, workspace, path } = await newCampaign('heavy-gear');
  await call('players/create', { name: 'Ann' });
  await call('history/undo');
  const changes = [];
  workspace.listen((change) => changes.push(change));
  await call('drafts/keep', kept);
  expect(changes).toEqual([{ tables: [], draftBy: '' }]);
  await call('history/redo');
  await call('app/close');
  await call('app/open', { path });
  expect(await call('drafts/list')).toEqual([kept]);
  await call('drafts/keep', { ...kept, fields: null });
  expect(await call('drafts/list')).toEqual([]);
});

test('an export holds no draft', async () => {
  const { call } = await newCampaign('heavy-gear');
  await call('drafts/keep', kept);
  const { bytes } = await call('export/campaign', { as: 'json' });
  expect(Buffer.from(bytes).toString()).not.toContain('Unentered');
});

const blank = { name: 'Ash', count: 1, price: null, ids: z.array(z.number()).default([]) };
const start = { name: 'Ash', count: 1, price: null, ids: [] };

test.each([
  ['{"name":"Bo","price":5,"ids":[2]}', { name: 'Bo', price: 5, ids: [2] }],
  ['{"name":7,"count":"two","ids":[{}],"price":5,"gone":true}', { price: 5 }],
  ['{"name":null}', {}],
  ['[1]', {}],
  ['{"name', {}],
])('of the stored draft %s, a form takes what fits it', (text, taken) => {
  expect(readDraft(blank, text)).toEqual({ ...start, ...taken });
});

test('a draft holds only the fields that were changed', () => {
  expect(writeDraft({ ...start, ids: [] }, start)).toBeUndefined();
  expect(writeDraft({ ...start, count: 2 }, start)).toBe('{"count":2}');
});
