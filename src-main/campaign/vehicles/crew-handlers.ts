import { z } from 'zod';
import type { Character } from '#shared/characters.ts';
import { id, key, name, override, type Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters, charactersByName } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { addDraft } from '../characters/creation.ts';
import { addQuickNpc } from '../characters/npcs.ts';
import { command, done, query } from '../endpoint.ts';
import { rulesOf } from '../ruleset.ts';
import { crewAt, joinCrew, leaveCrew, pilotOf, postOf, postsOf, riderOf, setPilot } from './crew.ts';
import { vehicles } from './vehicles.ts';

/** Rolls up an NPC for every free place whose post has a template. The pilot leads them. */
function fillCrew(file: CampaignFile, vehicleId: Id, postId: string | undefined): Character[] {
  const vehicle = vehicles.get(file, vehicleId);
  const ties = { leaderId: pilotOf(file, vehicle)?.id ?? null, groupName: vehicle.name };
  const posts = postId ? [postOf(file, vehicle, postId)] : postsOf(file, vehicle);
  return posts
    .filter(({ templateId }) => templateId !== null)
    .flatMap(({ id, places, templateId }) =>
      Array.from({ length: places - crewAt(file, vehicle, id).length }, () => {
        const member = addQuickNpc(file, { templateId, best: [], fair: [], ...ties });
        joinCrew(file, vehicleId, member, id);
        return member;
      }),
    );
}

export const crewHandlers = {
  'vehicles/riders': query({
    summary: 'Lists everyone who could be put aboard a vehicle, player characters first.',
    input: z.strictObject({}),
    run: (file) => charactersByName(file).filter(({ id }) => statusOf(file, id) === 'active'),
  }),

  'vehicles/setPilot': command({
    summary: 'Puts a character at a vehicle’s controls, or nobody.',
    input: z.strictObject({ id, pilotId: id.nullable() }),
    run(file, { id, pilotId }) {
      const vehicle = setPilot(file, vehicles.get(file, id), pilotId && riderOf(file, pilotId).id);
      return done(`Give ${vehicle.name} to ${pilotOf(file, vehicle)?.name ?? 'nobody'}`);
    },
  }),

  'vehicles/addCrew': command({
    summary: 'Puts a character at one of a vehicle’s posts.',
    input: z.strictObject({ id, post: key, characterId: id, override }),
    run(file, { id, post, characterId, override }) {
      const character = riderOf(file, characterId);
      joinCrew(file, id, character, post, override);
      return done(`Put ${character.name} aboard ${vehicles.get(file, id).name}`);
    },
  }),

  'vehicles/removeCrew': command({
    summary: 'Takes a character off a vehicle’s crew. They stay in the campaign.',
    input: z.strictObject({ id, characterId: id }),
    run(file, { id, characterId }) {
      const vehicle = leaveCrew(file, vehicles.get(file, id), characterId);
      return done(`Take ${characters.get(file, characterId).name} off ${vehicle.name}`);
    },
  }),

  'vehicles/generateCrew': command({
    summary: 'Rolls up crew and troops for a vehicle’s free places, or for those at one post.',
    input: z.strictObject({ id, post: key.optional() }),
    run(file, { id, post }) {
      const ids = fillCrew(file, id, post).map((member) => member.id);
      const { name } = vehicles.get(file, id);
      if (ids.length === 0) throw new Refusal(`${name} has no free place that the rules can fill.`);
      return done(`Add ${counted(ids.length, 'NPC')} to ${name}`, { ids });
    },
  }),

  'vehicles/draftCrew': command({
    summary: 'Starts a draft NPC at one of a vehicle’s posts, to be built by hand.',
    input: z.strictObject({ id, post: key, name, override }),
    run(file, { id, post, name, override }) {
      const vehicle = vehicles.get(file, id);
      const build = rulesOf(file).people.startingBuild(postOf(file, vehicle, post).templateId);
      const leaderId = pilotOf(file, vehicle)?.id ?? null;
      const member = addDraft(file, { name, kind: 'npc', build, leaderId, groupName: vehicle.name });
      joinCrew(file, id, member, post, override);
      return done(`Start ${name} aboard ${vehicle.name}`, { id: member.id });
    },
  }),
};
