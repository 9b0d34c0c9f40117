import { newCampaign } from './campaign.ts';

/** A new campaign of any game, and `join`, which enters a character as they stand and gives their id. */
export async function newCompany(gameId) {
  const campaign = await newCampaign(gameId);
  async function join(name, { opening = {}, ...build } = {}) {
    const { id } = await campaign.call('characters/create', { name, veteran: true, ...build });
    await campaign.call('characters/finish', { id, opening, withKit: false });
    return id;
  }
  /** What a holder has, as `{ itemId: quantity }`. */
  async function held(holderId) {
    const { stacks } = await campaign.call('equipment/get', { holderId });
    const counts = {};
    for (const { itemId, quantity } of stacks) counts[itemId] = (counts[itemId] ?? 0) + quantity;
    return counts;
  }
  return { ...campaign, join, held };
}
