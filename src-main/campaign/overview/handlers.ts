import { z } from 'zod';
import { id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { offersOf } from '../advancement/advances.ts';
import { planOf } from '../advancement/plans.ts';
import { characters, partyOf, players } from '../characters/characters.ts';
import { query } from '../endpoint.ts';
import { balancesOf } from '../ledger/ledger.ts';
import { currentMission } from '../missions/missions.ts';
import { rulesOf } from '../ruleset.ts';
import { currentSession, openSession, sessions } from '../sessions/sessions.ts';
import { hurtsOf } from '../standings/hurts.ts';

/** The overview is a glance. The rest of a bigger party is on the Characters screen. */
const MOST_SHOWN = 12;

export const overviewHandlers = {
  'overview/get': query({
    summary: 'Gives the party at a glance, the session to come and the mission in hand.',
    input: z.strictObject({}),
    run(file) {
      const { content } = rulesOf(file);
      const party = partyOf(file);
      const members = party.slice(0, MOST_SHOWN).map(({ id, name, build, playerId }) => ({
        id,
        name,
        template: content.templates.get(build.templateId ?? '')?.name ?? null,
        player: players.live(file, playerId)?.name ?? null,
        hurts: hurtsOf(file, id).map(({ level }) => level.name),
      }));
      return {
        members,
        partySize: party.length,
        drafts:
          file.get<{ count: number }>(
            `SELECT count(*) AS count FROM characters WHERE kind = 'pc' AND draft AND NOT deleted`,
          )?.count ?? 0,
        purse: balancesOf(file, PARTY),
        next:
          openSession(file) ?? sessions.where(file, `state = 'planned' ORDER BY number LIMIT 1`)[0] ?? null,
        last: openSession(file) ? null : (currentSession(file) ?? null),
        mission: currentMission(file) ?? null,
      };
    },
  }),

  'overview/progress': query({
    summary: 'Says whether a character can afford an advance, and what they are saving for.',
    input: z.strictObject({ id }),
    run(file, input) {
      const character = characters.get(file, input.id);
      return {
        canAdvance: offersOf(file, character).some((offer) => offer.affordable),
        goal:
          (character.goals.length > 0 && planOf(file, character).goals.find((goal) => goal.cost > 0)) || null,
      };
    },
  }),

  'overview/frames': query({
    summary: 'Lists the premises that the game suggests for a new campaign.',
    input: z.strictObject({}),
    run(file) {
      const { frames, templates } = rulesOf(file).content;
      return [...frames.values()].map(({ id, name, summary, templateIds }) => ({
        id,
        name,
        summary,
        templates: templateIds.flatMap((templateId) => templates.get(templateId)?.name ?? []),
      }));
    },
  }),
};
