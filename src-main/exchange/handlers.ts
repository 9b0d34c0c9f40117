import { z } from 'zod';
import { checkSize, IMPORT_KINDS, type Imported, type Question } from '#shared/import.ts';
import { counted } from '#shared/wording.ts';
import { waitFor, type Work } from '#shared/work.ts';
import { done, task } from '#main/campaign/endpoint.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { backUpMeanwhile } from '#main/store/backups/make.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { Hiding } from './hiding.ts';
import { refuseIfAnyIs, saveAll } from './saving.ts';

function isLocale(tag: string): boolean {
  return /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/.test(tag);
}

export const exchangeHandlers = {
  'import/run': task({
    summary: 'Imports files, given in base64, as one undo step. With `dryRun`, only says what would happen.',
    input: z.strictObject({
      files: z
        .array(
          z.strictObject({ path: z.string().min(1), data: z.string(), inFolder: z.boolean().optional() }),
        )
        .default([]),
      /** The paths on this computer of files that Muster exported, for those too large to send. */
      exports: z.array(z.string()).default([]),
      /** Left out, each file is recognised by what is in it. */
      as: z.enum(IMPORT_KINDS).optional(),
      /** Changes to the preview's guesses, by the id of each question. */
      answers: z.record(z.string(), z.string()).default({}),
      /** The keys of records to leave out, and of those to add although they are there already. */
      skip: z.array(z.string()).default([]),
      duplicate: z.array(z.string()).default([]),
      /** The keys of hidden passages that players are to get after all. */
      reveal: z.array(z.string()).default([]),
      /** Decides whether `1.500` is a thousand and a half. */
      locale: z
        .string()
        .transform((tag) => (isLocale(tag) ? tag : undefined))
        .optional(),
      dryRun: z.boolean().default(false),
    }),
    async run(campaign, { files, exports, as, answers, locale, dryRun, reveal, ...ticks }, _, job) {
      for (const { path, data } of files) checkSize(path, Buffer.byteLength(data, 'base64'));
      const { readFiles } = await import('./formats.ts');
      const { exportAt } = await import('./disk-files.ts');
      const sent = files.map(({ data, ...rest }) => ({ ...rest, bytes: Buffer.from(data, 'base64') }));
      const sources = [...exports.map(exportAt), ...sent];
      const questions = new Map<string, Question>();
      const passedOver: string[] = [];
      function answered(question: Question): Question {
        const chosen = question.options.find(({ id }) => id === answers[question.id]);
        return { ...question, answer: chosen?.id ?? question.answer };
      }
      function* importing(file: CampaignFile): Work<Imported[]> {
        const hiding = new Hiding(reveal);
        const found = yield* readFiles(sources, {
          file,
          as,
          locale,
          answered,
          hiding,
          rules: rulesOf(file),
          signal: job.signal,
          ask(question) {
            if (!questions.has(question.id)) questions.set(question.id, answered(question));
            return answered(question).answer;
          },
          passOver: (sentence) => void passedOver.push(sentence),
        });
        return yield* saveAll(found, ticks, hiding);
      }

      const records = dryRun
        ? await job.rehearse(importing)
        : await job.step('An import is under way.', function* (file) {
            const all = yield* importing(file);
            refuseIfAnyIs(all);
            yield { doing: 'Backing up' };
            // Nothing is committed yet, so this is the campaign as it was.
            yield* waitFor(backUpMeanwhile(campaign, 'import'));
            const saved = all.filter(({ outcome }) => outcome !== 'skipped');
            return done(
              `Import ${saved.length === 1 ? saved[0]?.name : counted(saved.length, 'record')}`,
              all,
            );
          });
      return { records, questions: [...questions.values()], passedOver };
    },
  }),
};
