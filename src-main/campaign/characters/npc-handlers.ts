import { z } from 'zod';
import { onOffer } from '#shared/content/entry.ts';
import { characterKind } from '#shared/content/people.ts';
import { id, key, line, name } from '#shared/fields.ts';
import { dotted, counted } from '#shared/wording.ts';
import { command, done, query } from '../endpoint.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { addQuickNpc, addReadyMade } from './npcs.ts';

const howMany = z.int().min(1).max(100, 'is over the limit of 100 at a time').default(1);

/** "Guard" alone, or "Guard 1", "Guard 2" for several. */
function numbered(name: string, count: number): string[] {
  return Array.from({ length: count }, (_, index) => (count > 1 ? `${name} ${index + 1}` : name));
}

/** Characters that are ready at once: rolled up, or copied from the library. */
export const npcHandlers = {
  'characters/quickNpcChoices': query({
    summary: 'Lists the templates and ratings that a quick NPC can be given.',
    input: z.strictObject({}),
    run(file) {
      const { templates, ratings } = rulesOf(file).content;
      const all = onOffer(ratings);
      const skills = all.filter(({ parent }) => parent !== null);
      return {
        templates: [...templates.values()]
          .filter(({ kinds, withdrawn }) => kinds.includes('npc') && !withdrawn)
          .map(({ id, name }) => ({ id, name })),
        ratings: (skills.length > 0 ? skills : all).map(({ id, name }) => ({ id, name })),
      };
    },
  }),

  'characters/quickNpc': command({
    summary: 'Rolls up NPCs by the game’s rule. The dice choose whatever is left out, names included.',
    input: z.strictObject({
      count: howMany,
      name: name.optional(),
      templateId: key.nullable().default(null),
      best: z.array(key).max(10).default([]),
      fair: z.array(key).max(20).default([]),
      leaderId: id.nullable().default(null),
      groupName: line.trim().default(''),
    }),
    run(file, { count, name, ...request }) {
      const made = numbered(name ?? '', count).map((each) =>
        addQuickNpc(file, { ...request, name: name && each }),
      );
      return done(`Add ${count === 1 ? made[0]?.name : counted(count, 'NPC')}`, {
        ids: made.map(({ id }) => id),
      });
    },
  }),

  'characters/library': query({
    summary: 'Lists the game’s ready-made people.',
    input: z.strictObject({}),
    run(file) {
      const { content, people } = rulesOf(file);
      const heads = [...content.ratings.values()].filter(({ parent }) => parent === null);
      return onOffer(content.people).map(({ id, name, kind, group, summary, inferred, build }) => ({
        id,
        name,
        kind,
        group,
        summary,
        inferred,
        ratings: dotted(
          heads.map((head) => {
            const value = build.ratings[head.id];
            return value !== undefined && `${head.name} ${people.formatRating(value)}`;
          }),
        ),
      }));
    },
  }),

  'characters/copyReadyMade': command({
    summary: 'Copies ready-made people from the library into the campaign.',
    input: z.strictObject({
      entryIds: z.array(key).min(1).max(100),
      count: howMany,
      name: name.optional(),
      kind: characterKind.optional(),
      playerId: id.nullable().default(null),
      groupName: line.trim().default(''),
    }),
    run(file, { entryIds, count, name, kind, ...rest }) {
      const made = entryIds.flatMap((entryId) => {
        const entry = entryOf(file, 'people', entryId);
        const names = numbered(name ?? entry.name, count);
        return names.map((each) =>
          addReadyMade(file, entryId, { ...rest, name: each, kind: kind ?? entry.kind }),
        );
      });
      const what = made.length === 1 ? made[0]?.name : counted(made.length, 'character');
      return done(`Add ${what} from the library`, { ids: made.map(({ id }) => id) });
    },
  }),
};
