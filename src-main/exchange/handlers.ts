import { z } from 'zod';
import { checkSize, IMPORT_KINDS, type Question } from '#shared/import.ts';
import { counted } from '#shared/wording.ts';
import { done, task } from '#main/campaign/endpoint.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { backUpNow } from '#main/store/backups/make.ts';
import type { ImportJob } from './importer.ts';
import { refuseIfAnyIs, saveAll } from './saving.ts';

function isLocale(tag: string): boolean {
  return /^[a-z]{2,3}(-[A-Z][a-z]{3})?(-([A-Z]{2}|\d{3}))?$/.test(tag);
}

export const exchangeHandlers = {
  'import/run': task({
    summary: 'Imports files, given in base64, as one undo step. With `dryRun`, only says what would happen.',
    input: z.strictObject({
      files: z.array(
        z.strictObject({ path: z.string().min(1), data: z.string(), inFolder: z.boolean().optional() }),
      ),
      /** Left out, each file is recognised by what is in it. */
      as: z.enum(IMPORT_KINDS).optional(),
      /** Changes to the preview's guesses, by the id of each question. */
      answers: z.record(z.string(), z.string()).default({}),
      /** The keys of records to leave out, and of those to add although they are there already. */
      skip: z.array(z.string()).default([]),
      duplicate: z.array(z.string()).default([]),
      /** Decides whether `1.500` is a thousand and a half. */
      locale: z
        .string()
        .transform((tag) => (isLocale(tag) ? tag : undefined))
        .optional(),
      dryRun: z.boolean().default(false),
    }),
    async run(file, { files, as, answers, locale, dryRun, ...ticks }, writer) {
      for (const { path, data } of files) checkSize(path, Buffer.byteLength(data, 'base64'));
      const { readFiles } = await import('./formats.ts');
      const questions = new Map<string, Question>();
      const passedOver: string[] = [];
      const job: ImportJob = {
        ...{ file, as, locale, rules: file.reading(() => rulesOf(file)).value },
        answered: (question) => ({
          ...question,
          answer: question.options.find(({ id }) => id === answers[question.id])?.id ?? question.answer,
        }),
        ask(question) {
          const answered = job.answered(question);
          if (!questions.has(question.id)) questions.set(question.id, answered);
          return answered.answer;
        },
        passOver: (sentence) => void passedOver.push(sentence),
      };
      const sources = files.map(({ data, ...rest }) => ({ ...rest, bytes: Buffer.from(data, 'base64') }));
      const found = await readFiles(sources, job);

      if (!dryRun) backUpNow(file, 'import');
      const records = dryRun
        ? file.rehearse(() => saveAll(found, ticks))
        : writer.step(() => {
            const all = saveAll(found, ticks);
            refuseIfAnyIs(all);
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
