import { z } from 'zod';
import { setupSchema } from '#shared/content/encounters.ts';
import { onOffer } from '#shared/content/entry.ts';
import { encounterSchema } from '#shared/encounters.ts';
import { copyName, id, key, name, prose, type Id } from '#shared/fields.ts';
import { matches } from '#shared/matches.ts';
import { byName } from '#shared/names.ts';
import { charactersByName } from '../characters/characters.ts';
import { countQuery, deleteCommand, editCommand } from '../editing.ts';
import { command, done, query } from '../endpoint.ts';
import { chosenBelonging } from '../missions/belonging.ts';
import { rulesOf } from '../ruleset.ts';
import { vehicleRulesOf } from '../vehicles/vehicles.ts';
import { boardHandlers } from './boards.ts';
import { outlookOf } from './builder-view.ts';
import {
  checkEncounter,
  createEncounter,
  encounters,
  fightRulesOf,
  missionIdOfEncounter,
} from './encounters.ts';
import { fightHandlers } from './fight-handlers.ts';
import { lineUp, summariesOf, summaryOf } from './summary.ts';

const editFields = editCommand(
  encounters,
  encounterSchema.omit({ id: true, deleted: true, outsideMissions: true }),
  (encounter) => encounter.name,
  checkEncounter,
);

export const encounterHandlers = {
  ...fightHandlers,
  ...boardHandlers,

  'encounters/count': countQuery(encounters),

  'encounters/list': query({
    summary: 'Lists the encounters, newest first, or those of one mission or session.',
    input: z.strictObject({
      missionId: id.optional(),
      sessionId: id.optional(),
      limit: z.int().min(1).optional(),
    }),
    run: (file, { missionId, sessionId, limit }) => file.remember(summariesOf, missionId, sessionId, limit),
  }),

  'encounters/summary': query({
    summary: 'Says who is in an encounter, and whether it has been played.',
    input: z.strictObject({ id }),
    run: (file, { id }) => summaryOf(file, encounters.get(file, id)),
  }),

  'encounters/get': query({
    summary: 'Gives an encounter, who would come if it started now, and the fight as it would open.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const encounter = encounters.get(file, id);
      return {
        ...encounter,
        missionId: missionIdOfEncounter(file, encounter),
        ...outlookOf(file, encounter),
      };
    },
  }),

  'encounters/ready': query({
    summary: 'Lists the ready encounters that can be copied into the campaign.',
    input: z.strictObject({}),
    run: (file) =>
      onOffer(rulesOf(file).content.encounters).map(({ id, name, summary, group, inferred, setup }) => ({
        id,
        name,
        summary,
        group,
        inferred,
        sides: lineUp(file, setup),
      })),
  }),

  'encounters/options': query({
    summary:
      'Gives what an encounter can be built from: the game’s fields and tactics, and everyone who could take part.',
    input: z.strictObject({}),
    run(file) {
      const { encounterFields, groupFields, tactics, scenario, rulings, support } = fightRulesOf(file);
      const { content } = rulesOf(file);
      const brief = ({
        id,
        name,
        group,
      }: {
        id: string;
        name: string;
        group: string;
      }): { id: string; name: string; group: string } => ({ id, name, group });
      return {
        encounterFields,
        groupFields,
        tactics,
        scenario,
        callsSupport: support !== undefined,
        rulings,
        people: onOffer(content.people).map(brief),
        /** Who a vehicle from the library comes with, until the GM picks someone else. */
        pilotId:
          onOffer(content.people).find(({ name }) => matches(vehicleRulesOf(file).pilot.noun, name))?.id ??
          null,
        models: onOffer(content.vehicles).map((model) => ({
          ...brief(model),
          crewed: vehicleRulesOf(file).isCrewed?.(model) ?? false,
        })),
        characters: charactersByName(file).map(({ id, name, kind }) => ({ id, name, kind })),
        vehicles: file
          .all<{ id: Id; name: string }>('SELECT id, name FROM vehicles WHERE NOT deleted AND NOT destroyed')
          .sort(byName),
        missions: file.all<{ id: Id; name: string }>(
          'SELECT id, name FROM missions WHERE NOT deleted ORDER BY id DESC',
        ),
        sessions: file.all<{ id: Id; number: number; title: string }>(
          'SELECT id, number, title FROM sessions WHERE NOT deleted ORDER BY number DESC',
        ),
      };
    },
  }),

  'encounters/create': command({
    summary:
      'Adds an encounter: a copy of a ready one, the set-up given, or the party with nobody to fight yet.',
    input: z.strictObject({
      readyId: key.optional(),
      name: name.optional(),
      notes: prose.optional(),
      missionId: id.nullable().optional(),
      sessionId: id.nullable().optional(),
      setup: setupSchema.optional(),
    }),
    run(file, input) {
      const encounter = createEncounter(file, input);
      return done(`Add ${encounter.name}`, { id: encounter.id });
    },
  }),

  'encounters/duplicate': command({
    summary: 'Adds a copy of an encounter, unplayed.',
    input: z.strictObject({ id }),
    run(file, { id }) {
      const original = encounters.get(file, id);
      const copy = encounters.insert(file, { ...original, name: copyName(original.name) });
      return done(`Duplicate ${original.name}`, { id: copy.id });
    },
  }),

  'encounters/edit': command({
    ...editFields,
    run(file, input) {
      const { missionId } = input.changes;
      const before = encounters.get(file, input.id);
      if (missionId === null || (missionId && missionId !== before.missionId))
        encounters.update(file, input.id, chosenBelonging(file, missionId));
      return editFields.run(file, input);
    },
  }),
  'encounters/delete': deleteCommand(encounters, (encounter) => encounter.name),
};
