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

test.each([
  ['x-corps', 'Initiative is a Dexterity roll'],
  ['x-corps', 'Ties go by Perception, then Presence'],
  ['x-corps', '+9 difficulty, for half the damage dice'],
  ['x-corps', 'rolls Stamina against the damage'],
  ['x-corps', '1–4 2 rounds 6 rounds 5–8 10 rounds 18 rounds 9–11 10 minutes 30 minutes 12+ 1 hour 2 hours'],
  ['x-corps', '1 Character Point adds something plausible to the scene'],
  ['x-corps', 'Failing a roll by 18 or more may cost 1 Guts'],
  ['x-corps', 'Range Up to* Added to Defence'],
  ['x-corps', 'Treatment*: Medicine 15'],
  ['open-d6', 'Initiative is a Reflexes roll'],
  ['open-d6', 'Treatment: Medicine 15'],
  ['open-d6', 'Reaching the goal earns 1 Fate'],
  ['heavy-gear', 'Person at vehicle +4D −4D Armour +4D'],
  ['heavy-gear', 'Vehicle at person −4D +4D Stamina −4D, at least 1D'],
  ['heavy-gear', 'typically 2 to 8'],
  ['heavy-gear', '4D+1 to 4D+2 costs 4'],
  ['heavy-gear', 'A new skill costs its attribute’s dice, and starts at that attribute +1D'],
  ['heavy-gear', 'A dodge or parry adds its roll to the attack’s difficulty'],
  ['heavy-gear', 'Gunnery + Fire Control'],
  ['heavy-gear', '2 Maneuver 0D'],
])('the rules of %s say “%s”', async (gameId, rule) => {
  expect(wordsOf(await newCampaign(gameId), 'rules')).toContain(rule);
});

test('the scale and the price of a new skill follow the house rules', async () => {
  const campaign = await newCampaign('heavy-gear');
  await campaign.call('campaign/setHouseRule', { rule: 'mixedScale', choice: 'damage' });
  await campaign.call('campaign/setHouseRule', { rule: 'newSkill', choice: 'pip' });
  const words = wordsOf(campaign, 'rules');
  expect(words).toContain('+4D −4D Armour Vehicle at person −4D +4D Stamina Across');
  expect(words).toContain('starts at that attribute +1.');
});

test('the requisition form says which parts of the mission kit are ours', async () => {
  expect(wordsOf(await newCampaign('x-corps'), 'requisition')).toMatch(/Unofficial: .*Red Sky alone/);
});
