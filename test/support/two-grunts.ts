import { dispatch } from '#main/api/dispatch.ts';
import { newCampaign } from './campaign.ts';
import { tableOf } from './party.ts';

/** A Heavy Gear campaign with the Grunts Ash and Bo, in which absentees get half. It can be one that is on screen. */
export async function twoGrunts(opened) {
  const campaign = opened ?? (await newCampaign('heavy-gear'));
  const { call, workspace } = campaign;
  const ready = async (name, templateId = 'grunt') =>
    (await call('characters/createReady', { name, templateId })).id;
  await call('awards/setAbsenceRule', { rule: 'half' });
  return {
    ...campaign,
    ...tableOf(call),
    ready,
    ash: await ready('Ash'),
    bo: await ready('Bo'),
    attend: (id, characterId, present) => call('sessions/attend', { id, characterId, present }),
    mark: (id, status, more) => call('characters/setStatus', { id, status, ...more }),
    amend: (sessionId, change) => call('retcons/apply', { sessionId, change, reason: 'Misheard' }),
    seats: async (id) =>
      Object.fromEntries(
        (await call('sessions/get', { id })).roster.map(({ name, presence }) => [name, presence]),
      ),
    /** A call as a screen makes it. */
    press: (name, input, shown = []) => dispatch(workspace, { name, input, shown }),
  };
}

/** A HELICOPTERS! pilot with Wits 7 and three points left over. */
export async function newPilot(call, name = 'Ash') {
  const { id } = await call('characters/create', { name, templateId: 'pilot', ratings: { wits: '7' } });
  await call('characters/setFeature', { id, featureId: 'hot-shot' });
  await call('characters/finish', { id });
  return id;
}
