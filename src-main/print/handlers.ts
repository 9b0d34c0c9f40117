import { z } from 'zod';
import { safeFileName } from '#shared/file-name.ts';
import { optionValues, paperFor, paperSchema } from '#shared/print.ts';
import type { FileResult } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import { query, task } from '#main/campaign/endpoint.ts';
import { fontHandlers } from './fonts/handlers.ts';
import { draftWithForecasts } from './forecasts.ts';
import { documentKinds } from './kinds.ts';
import { localeSchema } from './locale.ts';
import { returnedSheetHandlers } from './returned/handlers.ts';
import { hasChanged, notePrinted } from './printed.ts';
import {
  chosenSubjects,
  defaultOptions,
  kindNamed,
  laidOut,
  optionProblem,
  remembered,
  requestSchema,
  usualOf,
} from './request.ts';

/** "ก (U+0E01), ข (U+0E02) and 5 more". */
function namedCharacters(characters: string[]): string {
  const names = characters.slice(0, 12).map((character) => {
    const code = (character.codePointAt(0) ?? 0).toString(16).toUpperCase().padStart(4, '0');
    return `${character} (U+${code})`;
  });
  return listed(
    characters.length > names.length ? [...names, `${characters.length - names.length} more`] : names,
  );
}

interface Pdf extends FileResult {
  /** In the whole document, and in this file. */
  pages: number;
  chosenPages: number;
  /** Names the characters that no font has, if there are any. */
  missing: string | null;
  warnings: string[];
}

export const printHandlers = {
  ...fontHandlers,
  ...returnedSheetHandlers,

  'print/kinds': query({
    summary: 'Lists the kinds of document, with the paper and options that were last used.',
    input: z.strictObject({ locale: localeSchema.optional() }),
    run(file, { locale }) {
      const last = remembered.get();
      const offered = Object.entries(documentKinds).filter(([, kind]) => kind.offered?.(file) !== false);
      const kinds = offered.map(([id, kind]) => {
        const { name, summary, group, options = {} } = kind;
        const kept = Object.entries(last.options[id] ?? {}).filter(
          ([option, value]) => !optionProblem(kind, option, value),
        );
        const values = { ...defaultOptions(kind), ...Object.fromEntries(kept) };
        return { id, name, summary, group, options, values, tracksChanges: kind.state !== undefined };
      });
      return { paper: last.paper ?? paperFor(locale), kinds };
    },
  }),

  'print/subjects': query({
    summary: 'Lists what a kind of document can be printed for, or gives null if there is no choice.',
    input: z.strictObject({ kind: z.string() }),
    run(file, input) {
      const kind = kindNamed(file, input.kind);
      const all = kind.subjects?.list(file);
      const usual = new Set(usualOf(all ?? []));
      const subjects = all?.map((subject) => {
        const { id, name, detail = '' } = subject;
        return {
          id,
          name,
          detail,
          usual: usual.has(subject),
          changed: hasChanged(file, input.kind, kind, subject),
        };
      });
      return subjects ?? null;
    },
  }),

  'print/pdf': query({
    summary: 'Makes a PDF. Characters that no font has are refused by name, unless boxMissing is set.',
    input: requestSchema.extend({ boxMissing: z.boolean().default(false) }),
    async run(file, request, job): Promise<Pdf> {
      const draft = await job.read(() => draftWithForecasts(file, request));
      const { pages, chosenPages, missing } = await job.run(laidOut(draft, request));
      if (missing.length > 0 && !request.boxMissing) {
        throw new Refusal(
          `No font has ${namedCharacters(missing)}. Add a font, or set boxMissing to print boxes.`,
        );
      }
      // pdf-lib is slow to load, and most runs of Muster print nothing.
      const { writePdf } = await import('./pdf/write.ts');
      const bytes = await job.run(writePdf(draft.document, pages, chosenPages));
      return {
        fileName: `${safeFileName(draft.document.title)}.pdf`,
        mime: 'application/pdf',
        bytes,
        pages: pages.length,
        chosenPages: chosenPages.length,
        missing: missing.length > 0 ? namedCharacters(missing) : null,
        warnings: draft.warnings,
      };
    },
  }),

  'print/markPrinted': task({
    summary:
      'Notes what was printed, so that onlyChanged can leave it out next time. A choice of pages notes nothing.',
    input: requestSchema,
    run(file, request, writer) {
      if (request.pages.trim()) return null;
      const kind = kindNamed(file, request.kind);
      const chosen = chosenSubjects(file, request);
      writer.outsideHistory(() => {
        notePrinted(file, request.kind, kind, chosen);
        kind.printed?.({ file, options: request.options }, chosen);
      });
      return null;
    },
  }),

  'print/remember': task({
    summary: 'Remembers, for this user, the paper and one kind’s options.',
    input: z.strictObject({ kind: z.string(), paper: paperSchema, options: optionValues }),
    run(file, { kind, paper, options }) {
      kindNamed(file, kind);
      remembered.set({ paper, options: { ...remembered.get().options, [kind]: options } });
      return null;
    },
  }),
};
