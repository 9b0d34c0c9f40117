import { newCampaign } from './campaign.ts';

/** A Heavy Gear campaign, with short ways to add Grunts, award them points and read their ratings. */
export async function newParty() {
  const campaign = await newCampaign('heavy-gear');
  const { call } = campaign;
  return {
    ...campaign,
    /** Dexterity 3D+2, with all 7D spent. */
    async grunt(name = 'Jayde') {
      const ratings = { 'small-arms': '5D+2', dodge: '5D+2', grenade: '5D+2', melee: '4D+2' };
      const { id } = await call('characters/create', { name, templateId: 'grunt', ratings });
      await call('characters/finish', { id });
      return id;
    },
    async playSession(points) {
      const session = await call('sessions/create', { state: 'played' });
      await call('awards/give', {
        sessionId: session.id,
        everyone: [{ currency: 'points', amount: points, reason: 'Played' }],
      });
      return session;
    },
    buy: (characterId, id, more = {}) =>
      call('advances/buy', { characterId, target: { kind: 'rating', id }, ...more }),
    points: async (holderId) => (await call('ledger/balances', { holderId })).points ?? 0,
    rating: (id, ratingId) => ratingText(call, id, ratingId),
  };
}

export async function ratingText(call, id, ratingId) {
  const { sheet } = await call('characters/get', { id });
  return sheet.groups.flatMap(({ head, lines }) => [head, ...lines]).find((line) => line?.id === ratingId)
    ?.text;
}
