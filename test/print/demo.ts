import { partyOf } from '#main/campaign/characters/characters.ts';
import { newCampaign } from '#test/support/campaign.ts';

/** A game's demo, with its party and a way to print from it. */
export async function demoToPrint(gameId) {
  const campaign = await newCampaign(gameId, { demo: true });
  return { ...campaign, party: partyOf(campaign.workspace.file), print: printerFor(campaign) };
}

/** A Heavy Gear veteran with 5D in Gunnery, 7 points and $100. */
export async function veteranToPrint(name = 'Jayde') {
  const campaign = await newCampaign('heavy-gear');
  const draft = { name, templateId: 'brash-duelist', veteran: true, ratings: { gunnery: '5D' } };
  const { id } = await campaign.call('characters/create', draft);
  await campaign.call('characters/finish', { id, opening: { points: 7, money: 10_000 } });
  return { ...campaign, id, print: printerFor(campaign) };
}

function printerFor({ call }) {
  return async (kind, request = {}) =>
    (await call('print/pdf', { kind, paper: 'letter', locale: 'en-US', ...request })).bytes;
}
