import { z } from 'zod';
import { onOffer } from '#shared/content/entry.ts';
import { key, type Id } from '#shared/fields.ts';
import { foldName } from '#shared/names.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { command, done, query } from '../endpoint.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { addAdventure, addPrimer } from './adventures.ts';

const byKey = z.strictObject({ id: key });

function namesake(file: CampaignFile, table: 'missions' | 'notes', name: string): Id | null {
  const wanted = foldName(name);
  const rows = file.all<{ id: Id; name: string }>(`SELECT id, name FROM ${table} WHERE NOT deleted`);
  return rows.find((row) => foldName(row.name) === wanted)?.id ?? null;
}

export const adventureHandlers = {
  'adventures/list': query({
    summary: 'Lists the game’s adventures and setting primers, and where the campaign already has them.',
    input: z.strictObject({}),
    run(file) {
      const { adventures, primers } = rulesOf(file).content;
      return {
        adventures: onOffer(adventures).map(({ id, name, summary, inferred, sessions }) => ({
          id,
          name,
          summary,
          inferred,
          sessions: sessions.map(({ title, scenes }) => ({
            title,
            scenes: scenes.map((scene) => scene.title),
          })),
          missionId: namesake(file, 'missions', name),
        })),
        primers: onOffer(primers).map((primer) => ({
          ...primer,
          noteId: namesake(file, 'notes', primer.name),
        })),
      };
    },
  }),

  'adventures/add': command({
    summary: 'Adds an adventure: its mission, sessions, scenes, briefing, cast, clocks and encounters.',
    input: byKey,
    run(file, { id }) {
      const adventure = entryOf(file, 'adventures', id);
      return done(`Add ${adventure.name}`, { sessionIds: addAdventure(file, adventure) });
    },
  }),

  'adventures/addPrimer': command({
    summary: 'Adds a setting primer as a shared handout, and its history to the timeline.',
    input: byKey,
    run(file, { id }) {
      const primer = entryOf(file, 'primers', id);
      return done(`Add ${primer.name}`, { id: addPrimer(file, primer).id });
    },
  }),
};
