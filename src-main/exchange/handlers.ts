import { z } from 'zod';
import { counted } from '#shared/wording.ts';
import { done, task } from '#main/campaign/endpoint.ts';
import { backUpNow } from '#main/store/backups/make.ts';
import { checkSize, type Importer } from './importer.ts';
import { importNotes } from './notes/import-notes.ts';

/** What files can be imported as. */
const importers = {
  notes: (files) => importNotes(files, 'lore'),
  handouts: (files) => importNotes(files, 'handout'),
} satisfies Record<string, Importer>;

export type ImportKind = keyof typeof importers;
export const importKinds = Object.keys(importers) as ImportKind[];

export const exchangeHandlers = {
  'import/run': task({
    summary: 'Imports files, given in base64, as one undo step. With `dryRun`, only says what would happen.',
    input: z.strictObject({
      files: z.array(z.strictObject({ path: z.string().min(1), data: z.string() })),
      as: z.enum(importKinds).default('notes'),
      dryRun: z.boolean().default(false),
    }),
    async run(file, { files, as, dryRun }, writer) {
      for (const { path, data } of files) checkSize(path, Buffer.byteLength(data, 'base64'));
      const write = await importers[as](files.map(({ path, data }) => ({ path, bytes: Buffer.from(data, 'base64') })));
      if (dryRun) return { records: file.rehearse(() => write(file)) };
      backUpNow(file, 'import');
      return writer.step(() => {
        const records = write(file);
        return done(`Import ${records.length === 1 ? records[0]?.name : counted(records.length, 'record')}`, { records });
      });
    },
  }),
};
