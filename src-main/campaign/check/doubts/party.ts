import type { CampaignFile } from '#main/store/campaign-file.ts';
import { formatAmount } from '#shared/currency.ts';
import { dayOf, type Id } from '#shared/fields.ts';
import { awards, awardTerms, paidOf, sharesDue } from '../../awards/shares.ts';
import { accountName } from '../../ledger/statement.ts';
import { missions } from '../../missions/missions.ts';
import { companyOf, isInPlay } from '../../party/company.ts';
import { replacements } from '../../replacements/replacements.ts';
import { currencyOf } from '../../ruleset.ts';
import { dateNotices } from '../../sessions/schedule.ts';
import { sessions } from '../../sessions/sessions.ts';
import { type Doubt, lastOldId } from './doubt.ts';

export function sharesNotAsDue(file: CampaignFile): Doubt[] {
  const company = companyOf(file);
  const byId = new Map(awards.all(file).map((award) => [award.id, award]));
  return [...awardTerms(file).values()]
    .flatMap((given) => sharesDue(company, given))
    .flatMap(({ awardId, characterId, due }) => {
      const award = byId.get(awardId);
      const share = award?.shares.find((each) => each.characterId === characterId);
      if (!award || due === (share?.amount ?? 0)) return [];
      const { standing } = paidOf(file, award, characterId);
      if (standing === due) return [];
      const text = (amount: number): string => formatAmount(currencyOf(file, award.currency), amount);
      const number = sessions.find(file, award.sessionId)?.number;
      return {
        text: `${accountName(file, characterId)} has ${text(standing)} of session ${number}’s “${award.reason}”, and is due ${text(due)}.`,
        rowIds: [awardId, share?.ledgerId ?? characterId],
        route: `/characters/${characterId}/ledger`,
        share: { awardId, characterId },
      };
    });
}

/** They were made before anything happened in a session, or took someone's place in it, and yet had no part in it. */
export function passedOver(file: CampaignFile): Doubt[] {
  const { members, sessions: evenings } = companyOf(file);
  return [...members.values()].flatMap(({ id, from }) => {
    const award = awards
      .where(
        file,
        `id > ? AND id <= ? AND (
           absence <> 'nothing' AND NOT EXISTS (SELECT 1 FROM ledger WHERE sessionId = awards.sessionId AND id < ?)
           OR EXISTS (SELECT 1 FROM replacements WHERE successorId = ? AND sessionId = awards.sessionId AND id < awards.id))
         ORDER BY id`,
        id,
        lastOldId(file),
        id,
        id,
      )
      .find(({ sessionId }) => (evenings.get(sessionId)?.place ?? 0) < from);
    if (!award) return [];
    const number = sessions.find(file, award.sessionId)?.number;
    return {
      text: `${accountName(file, id)} was made before session ${number}’s “${award.reason}”, but had no share, as one who had not joined. If they had, tick them there or change Joined the party.`,
      rowIds: [award.id, id],
      route: `/characters/${id}/story`,
    };
  });
}

export function revivedWithoutPlace(file: CampaignFile): Doubt[] {
  const places = [
    ...missions
      .where(file, `state <> 'ended' AND id <= ?`, lastOldId(file))
      .map(({ id, name, team }) => ({ id, name, seated: team, route: `/missions/${id}` })),
    ...sessions
      .where(file, `state <> 'played' AND id <= ?`, lastOldId(file))
      .map(({ id, number, attendance }) => ({
        id,
        name: `session ${number}`,
        seated: attendance,
        route: `/sessions/${id}`,
      })),
  ];
  return replacements
    .where(file, 'id <= ?', lastOldId(file))
    .filter(({ characterId }) => isInPlay(companyOf(file).members.get(characterId)))
    .flatMap(({ id, characterId, successorId }) =>
      places
        .filter(({ seated }) => seated.includes(successorId) && !seated.includes(characterId))
        .map((place) => ({
          text: `${accountName(file, characterId)} is back in play, but ${accountName(file, successorId)} still has their place in ${place.name}. Tick them there.`,
          rowIds: [id, place.id],
          route: place.route,
        })),
    );
}

export function playedInTheFuture(file: CampaignFile): Doubt[] {
  return sessions.where(file, 'date > ? ORDER BY number', dayOf(new Date())).flatMap((session) => {
    const rowIds: Id[] = [session.id];
    return dateNotices(session).map((text) => ({ text, rowIds, route: `/sessions/${session.id}` }));
  });
}
