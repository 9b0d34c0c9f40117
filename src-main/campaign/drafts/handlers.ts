import { z } from 'zod';
import { Refusal } from '#shared/refusal.ts';
import { query, task } from '../endpoint.ts';

const MOST_CHARACTERS = 10_000_000;

/** Only the screen that wrote a draft reads it, so here it is just text. */
export const draftHandlers = {
  'drafts/list': query({
    summary: 'Lists what has been typed in forms whose button has not been pressed.',
    input: z.strictObject({}),
    run: (file) => file.all<{ key: string; fields: string }>('SELECT key, fields FROM _drafts ORDER BY key'),
  }),

  'drafts/keep': task({
    summary: 'Keeps what has been typed in a form, outside history. With null for its `fields`, discards it.',
    input: z.strictObject({
      key: z.string().min(1).max(2000),
      fields: z.string().max(MOST_CHARACTERS).nullable(),
      /** The id of the window that typed it, which need not read it back. */
      by: z.string().max(100).default(''),
    }),
    run(file, { key, fields, by }, writer) {
      // Writing would cancel an import's preview, and a draft can wait.
      if (file.beforeWriting) throw new Refusal('An import is being read.', 'busy');
      writer.draft(by, () => {
        if (fields === null) file.run('DELETE FROM _drafts WHERE key = ?', key);
        else file.run('INSERT OR REPLACE INTO _drafts VALUES (?, ?)', key, fields);
      });
      return null;
    },
  }),
};
