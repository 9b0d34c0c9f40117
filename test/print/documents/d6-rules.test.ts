import { expect, test } from 'vitest';
import { requestSchema } from '#main/print/request.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { prepare } from '#test/support/printing.ts';
import { linesOn } from '../layout/pages.ts';

const wordsOf = ({ workspace }, kind) =>
  prepare(workspace.file, requestSchema.parse({ kind, paper: 'letter', locale: 'en-US' }))
    .pages.flatMap(linesOn)
    .join(' ')
    .replace(/\s+/g, ' ');

test.each([
  ['x-corps', true],
  ['heavy-gear', false],
  ['open-d6', false],
])('in %s, whether the prices of advances are marked unofficial is %s', async (gameId, ours) => {
  const campaign = await newCampaign(gameId);
  const { templates } = await campaign.call('characters/templates');
  await campaign.call('characters/createReady', { name: 'Ada', templateId: templates[0].id });
  expect((await campaign.call('campaign/get')).advancement.inferred !== null).toBe(ours);
  for (const kind of ['sheets', 'fillable'])
    expect(wordsOf(campaign, kind).includes('prices of advances are unofficial')).toBe(ours);
  expect(/advances\*/i.test(wordsOf(campaign, 'rules'))).toBe(ours);
});
