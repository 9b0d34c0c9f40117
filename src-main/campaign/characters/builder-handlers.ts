import { z } from 'zod';
import { heldFeatureSchema, steps, type Build } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import { characterKind, openingSchema } from '#shared/content/people.ts';
import { id, key, line, name, override } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { command, done, query, type Done } from '../endpoint.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { builderView, compareTemplates } from './builder-view.ts';
import {
  draftOf,
  ratingOf,
  withFeature,
  without,
  withRating,
  withSteps,
  withTemplate,
  withWriteIn,
} from './building.ts';
import { characters } from './characters.ts';
import { addDraft, finish } from './creation.ts';
import { withVehicle } from './kit-vehicle.ts';
import { currentBuild } from './person.ts';
import { reopen } from './rebuilding.ts';
import { withSuggestions } from './suggestions.ts';

/** The design of the template's vehicle, where the GM chooses it. */
const modelId = key.optional();

function rebuilt(file: CampaignFile, character: Character, build: Build, what: string): Done<null> {
  characters.update(file, character.id, { build });
  return done(`${character.name}: ${what}`);
}

/** Making a character: a draft is shaped step by step, and then finished. */
export const builderHandlers = {
  'characters/templates': query({
    summary: 'Lists the game’s templates, to compare.',
    input: z.strictObject({}),
    run: compareTemplates,
  }),

  'characters/create': command({
    summary: 'Starts a draft character. Ratings are written as on paper: {"dodge": "4D+1"}.',
    input: z.strictObject({
      name,
      kind: characterKind.default('pc'),
      templateId: key.nullable().default(null),
      modelId,
      playerId: id.nullable().default(null),
      leaderId: id.nullable().default(null),
      veteran: z.boolean().default(false),
      ratings: z.record(key, line).default({}),
      features: z.array(heldFeatureSchema).default([]),
    }),
    run(file, { templateId, modelId, ratings, features, ...fresh }) {
      let build = withTemplate(file, rulesOf(file).people.startingBuild(null), templateId);
      build = withVehicle(file, build, modelId);
      for (const [ratingId, text] of Object.entries(ratings)) build = withRating(file, build, ratingId, text);
      for (const feature of features) build = withFeature(file, build, feature);
      return done(`Start ${fresh.name}`, { id: addDraft(file, { ...fresh, build }).id });
    },
  }),

  'characters/createReady': command({
    summary: 'Makes a finished player character, with their budget spent as their template suggests.',
    input: z.strictObject({ name, templateId: key, modelId, playerId: id.nullable().default(null) }),
    run(file, { templateId, modelId, ...fresh }) {
      const build = withTemplate(file, rulesOf(file).people.startingBuild(null), templateId);
      const draft = addDraft(file, { ...fresh, kind: 'pc', build: withVehicle(file, build, modelId) });
      finish(file, characters.update(file, draft.id, { build: withSuggestions(file, draft) }), {});
      return done(`Add ${fresh.name} to the party`, { id: draft.id });
    },
  }),

  'characters/builder': query({
    summary: 'Gives a draft’s running totals, problems and the choices left.',
    input: z.strictObject({ id }),
    run: (file, { id }) => builderView(file, characters.get(file, id)),
  }),

  'characters/setTemplate': command({
    summary: 'Changes a draft’s template, keeping its skill dice and features, or the design of its vehicle.',
    input: z.strictObject({ id, templateId: key.nullable(), modelId }),
    run(file, { id, templateId, modelId }) {
      const draft = draftOf(file, id);
      const template = templateId === null ? 'no template' : entryOf(file, 'templates', templateId).name;
      const build = withVehicle(file, withTemplate(file, draft.build, templateId), modelId);
      return rebuilt(file, draft, build, modelId ? entryOf(file, 'vehicles', modelId).name : template);
    },
  }),

  'characters/setRating': command({
    summary: 'Sets a draft’s rating: to a text such as "4D+1", or to a number of steps above its parent.',
    input: z.strictObject({ id, ratingId: key, to: z.union([line, steps]) }),
    run(file, { id, ratingId, to }) {
      const draft = draftOf(file, id);
      const { name } = ratingOf(file, draft.build, ratingId);
      const build =
        typeof to === 'string'
          ? withRating(file, draft.build, ratingId, to)
          : withSteps(file, draft.build, ratingId, to);
      return rebuilt(file, draft, build, `set ${name}`);
    },
  }),

  'characters/moveRating': command({
    summary:
      'Lowers or raises a draft’s rating by one move, from wherever it now stands. At its limit it stays.',
    input: z.strictObject({ id, ratingId: key, move: z.enum(['lower', 'raise']) }),
    run(file, { id, ratingId, move }) {
      const draft = draftOf(file, id);
      const { name } = ratingOf(file, draft.build, ratingId);
      const to = builderView(file, draft).moves[ratingId]?.[move] ?? null;
      return rebuilt(
        file,
        draft,
        to === null ? draft.build : withSteps(file, draft.build, ratingId, to),
        `${move} ${name}`,
      );
    },
  }),

  'characters/spendAsSuggested': command({
    summary: 'Spends what is left of a draft’s budget on the ratings that its template suggests.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const draft = draftOf(file, id);
      return rebuilt(file, draft, withSuggestions(file, draft), 'spend the rest');
    },
  }),

  'characters/setFeature': command({
    summary: 'Gives a draft a trait or advantage at a rank; rank 0 takes it away.',
    input: z.strictObject({
      id,
      featureId: key,
      subject: line.trim().default(''),
      rank: z.int().min(0).max(20).default(1),
    }),
    run(file, { id, featureId, ...held }) {
      const draft = draftOf(file, id);
      const what = `${held.rank > 0 ? 'take' : 'drop'} ${entryOf(file, 'features', featureId).name}`;
      return rebuilt(file, draft, withFeature(file, draft.build, { id: featureId, ...held }), what);
    },
  }),

  'characters/setPrinted': command({
    summary: 'Replaces a derived value with the one on paper; empty text goes back to the formula.',
    input: z.strictObject({ id, derivedId: key, text: line.trim() }),
    run(file, { id, derivedId, text }) {
      const character = characters.get(file, id);
      const { printed } = character.build;
      const build = {
        ...character.build,
        printed: text ? { ...printed, [derivedId]: text } : without(printed, derivedId),
      };
      characters.update(file, id, { build });
      // Working out the sheet refuses a text that the game cannot read.
      const derived = builderView(file, { ...character, build }).sheet.derived.find(
        (each) => each.id === derivedId,
      );
      if (!derived?.printable) throw new Refusal(`"${derivedId}" is not a value that can be typed over.`);
      return done(`${character.name}: set ${derived.name}`);
    },
  }),

  'characters/addWriteIn': command({
    summary: 'Adds an untrained skill or specialisation that the game does not list.',
    input: z.strictObject({ id, name, parent: key }),
    run(file, { id, name, parent }) {
      const character = characters.get(file, id);
      const { build, id: ratingId } = withWriteIn(file, character.build, name, parent);
      return { ...rebuilt(file, character, build, `write in ${name}`), result: { ratingId } };
    },
  }),

  'characters/removeWriteIn': command({
    summary: 'Removes a write-in that no points were spent on.',
    input: z.strictObject({ id, ratingId: key }),
    run(file, { id, ratingId }) {
      const character = characters.get(file, id);
      const { build, goals } = character;
      const writeIn = build.writeIns.find((each) => each.id === ratingId);
      if (!writeIn) throw new Refusal(`${character.name} has no such write-in.`);
      if (
        currentBuild(file, character).ratings[ratingId] !==
        (character.draft ? build.ratings[ratingId] : undefined)
      ) {
        throw new Refusal(`${character.name} is trained in ${writeIn.name}. Refund or rebuild that first.`);
      }
      if (build.writeIns.some(({ parent }) => parent === ratingId))
        throw new Refusal(`Remove what is under ${writeIn.name} first.`);
      characters.update(file, id, { goals: goals.filter((goal) => goal.ratingId !== ratingId) });
      const writeIns = build.writeIns.filter((each) => each !== writeIn);
      return rebuilt(
        file,
        character,
        { ...build, writeIns, ratings: without(build.ratings, ratingId) },
        `remove ${writeIn.name}`,
      );
    },
  }),

  'characters/finish': command({
    summary: 'Checks a draft against the rules, and gives it its kit and opening balances.',
    input: z.strictObject({
      id,
      opening: openingSchema.optional(),
      withKit: z.boolean().optional(),
      override,
    }),
    showsFirstIf: (file, { id }) => characters.get(file, id).rebuilding !== null,
    run(file, { id, ...given }) {
      const character = characters.get(file, id);
      const notices = finish(file, character, given);
      return { ...done(`Finish ${character.name}`, { id }), notices };
    },
  }),

  'characters/reopen': command({
    summary: 'Makes a character a draft again, to rebuild them.',
    input: z.strictObject({ id, override }),
    run(file, { id, override }) {
      const character = characters.get(file, id);
      reopen(file, character, override);
      return done(`Rebuild ${character.name}`);
    },
  }),
};
