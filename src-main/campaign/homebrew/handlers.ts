import { z } from 'zod';
import { contentSchemas, type ContentKind, type EntryOf } from '#shared/content/index.ts';
import { copyName, key } from '#shared/fields.ts';
import {
  formValuesSchema,
  shelfSchema,
  type FormField,
  type FormSection,
  type Shelf,
} from '#shared/homebrew.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/wording.ts';
import { gameDataSchema } from '#main/rules/d6/game-data.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { command, done, query } from '../endpoint.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { entryForm } from './entry-forms.ts';
import { valuesOf, withValues } from './form-values.ts';
import { gameForm, gameWarnings, withEveryPart } from './game-form.ts';
import { isSameEntry, newEntryId, restoreEntry, saveEntry } from './homebrew.ts';
import { freeName, refuseNamesakes } from './namesakes.ts';
import { defineGame, gameDataOf } from './own-game.ts';
import { hasSkills, kindOf, linesOf } from './shelves.ts';
import { shippedEntry } from './shipped.ts';
import { checkEntry } from './soundness.ts';

const shelf = shelfSchema;

function fieldsOf(sections: FormSection[]): FormField[] {
  return sections.flatMap(({ fields }) => fields);
}

/** The entry that a form starts from. An attribute is never reached as a skill, nor a skill as an attribute. */
function startOf(file: CampaignFile, on: Shelf, id: string | undefined): object {
  if (id === undefined)
    return on === 'templates' ? { kinds: ['pc', 'npc'] } : on === 'people' ? { kind: 'npc' } : {};
  const entry = entryOf(file, kindOf(on), id);
  if (!linesOf(file, on).some((line) => line.id === id))
    throw new Refusal(`${entry.name} is not among the ${on}.`);
  return entry;
}

function keep(file: CampaignFile, kind: ContentKind, fields: object): { id: string; name: string } {
  const entry = contentSchemas[kind].parse(fields);
  refuseNamesakes(file, kind, [entry]);
  saveEntry(file, kind, entry);
  checkEntry(file, kind, entry.id);
  return { id: entry.id, name: entry.name };
}

/** An attribute takes its skills with it, and a skill that comes back brings its attribute. */
function goingTogether(
  file: CampaignFile,
  kind: ContentKind,
  ids: string[],
  withdrawn: boolean,
): EntryOf<ContentKind>[] {
  const named = ids.map((id) => entryOf(file, kind, id));
  if (kind !== 'ratings') return named;
  const ratings = [...rulesOf(file).content.ratings.values()];
  const parents = withdrawn ? [] : ratings.filter(({ id }) => ids.includes(id)).map(({ parent }) => parent);
  return ratings.filter(
    ({ id, parent }) => ids.includes(id) || parents.includes(id) || ids.includes(parent ?? ''),
  );
}

export const homebrewHandlers = {
  'homebrew/shelves': query({
    summary: 'Says what the GM can change in this game.',
    input: z.strictObject({}),
    run: (file) => ({
      definable: rulesOf(file).game.data !== undefined,
      hasSkills: hasSkills(rulesOf(file)),
    }),
  }),

  'homebrew/list': query({
    summary: 'Lists one kind of content: the game’s, the GM’s changes to it, and the GM’s own.',
    input: z.strictObject({ shelf }),
    run: (file, input) => linesOf(file, input.shelf),
  }),

  'homebrew/form': query({
    summary: 'Gives the fields of one kind of content, with the values of an entry or of a new one.',
    input: z.strictObject({ shelf, id: key.optional() }),
    run(file, input) {
      const sections = entryForm(file, input.shelf);
      return { sections, values: valuesOf(file, fieldsOf(sections), startOf(file, input.shelf, input.id)) };
    },
  }),

  'homebrew/save': command({
    summary: 'Changes an entry, or with no id adds one. The values go by the fields of homebrew/form.',
    input: z.strictObject({ shelf, id: key.optional(), values: formValuesSchema }),
    run(file, { shelf, id, values }) {
      const fields = withValues(file, fieldsOf(entryForm(file, shelf)), startOf(file, shelf, id), values);
      const entry = keep(file, kindOf(shelf), { build: {}, ...fields, id: id ?? newEntryId(file) });
      return done(`${id ? 'Change' : 'Add'} ${entry.name}`, entry);
    },
  }),

  'homebrew/copy': command({
    summary: 'Adds a copy of an entry, as the GM’s own.',
    input: z.strictObject({ shelf, id: key }),
    run(file, { shelf, id }) {
      const original = entryOf(file, kindOf(shelf), id);
      const name = freeName(file, kindOf(shelf), copyName(original.name));
      return done(
        `Copy ${original.name}`,
        keep(file, kindOf(shelf), { ...original, id: newEntryId(file), name, withdrawn: false }),
      );
    },
  }),

  'homebrew/withdraw': command({
    summary: 'Takes entries off offer, or offers them again. Whoever has one keeps it.',
    input: z.strictObject({ shelf, ids: z.array(key).min(1), withdrawn: z.boolean().default(true) }),
    run(file, { shelf, ids, withdrawn }) {
      const kind = kindOf(shelf);
      const entries = goingTogether(file, kind, ids, withdrawn).filter(
        (entry) => entry.withdrawn !== withdrawn,
      );
      refuseNamesakes(
        file,
        kind,
        entries.map((entry) => ({ ...entry, withdrawn })),
      );
      // Looked up first, since every save makes the rules be worked out afresh.
      const shipped = entries.map(({ id }) => shippedEntry(file, kind, id));
      for (const [at, entry] of entries.entries()) {
        // Withdrawing one of the game's entries and offering it again leaves it the game's.
        if (isSameEntry({ ...entry, withdrawn }, shipped[at])) restoreEntry(file, kind, entry.id);
        else saveEntry(file, kind, { ...entry, withdrawn });
      }
      if (kind === 'ratings') for (const { id } of entries) checkEntry(file, kind, id);
      const what =
        ids.length > 1 ? counted(ids.length, 'entry', 'entries') : entryOf(file, kind, ids.join()).name;
      return done(withdrawn ? `Withdraw ${what}` : `Offer ${what} again`);
    },
  }),

  'homebrew/restore': command({
    summary: 'Puts one of the game’s entries back as it was shipped.',
    input: z.strictObject({ shelf, id: key }),
    run(file, { shelf, id }) {
      const shipped = shippedEntry(file, kindOf(shelf), id);
      if (!shipped)
        throw new Refusal(`${entryOf(file, kindOf(shelf), id).name} is your own, so it has no original.`);
      refuseNamesakes(file, kindOf(shelf), [shipped]);
      restoreEntry(file, kindOf(shelf), id);
      return done(`Restore ${shipped.name}`);
    },
  }),

  'homebrew/gameForm': query({
    summary: 'Gives the fields that define a D6 game, their values, and what still needs seeing to.',
    input: z.strictObject({}),
    run(file) {
      const data = withEveryPart(gameDataOf(file));
      const sections = gameForm(rulesOf(file), data);
      return {
        sections,
        values: valuesOf(file, fieldsOf(sections), data),
        warnings: gameWarnings(rulesOf(file), data),
      };
    },
  }),

  'homebrew/defineGame': command({
    summary: 'Changes the D6 game that the campaign plays. The values go by the fields of homebrew/gameForm.',
    input: z.strictObject({ values: formValuesSchema }),
    run(file, { values }) {
      const before = gameDataOf(file);
      // The parts to fill in are those of the style that it is about to have.
      const { style } = gameDataSchema.pick({ style: true }).parse({ style: values.style ?? before.style });
      const fields = fieldsOf(gameForm(rulesOf(file), { ...before, style }));
      const data = gameDataSchema.parse({ parts: {}, ...withValues(file, fields, before, values) });
      defineGame(file, data);
      const [only, ...more] = fields.filter(({ id }) => id in values);
      return done(
        only && more.length === 0
          ? `${data.name}: change “${only.name}”`
          : `Change the rules of ${data.name}`,
      );
    },
  }),
};
