import type { Work } from '#shared/work.ts';
import type { Found, Importer, ImportJob, SourceFile } from './importer.ts';
import { isOwnFile } from './own-files/envelope.ts';
import { importOwnFiles } from './own-files/import.ts';
import { importGmFiles } from './gm-files.ts';

/** A kind of file that says what it holds, whatever the GM calls it. */
interface Format {
  recognises(source: SourceFile): boolean;
  importer: Importer;
}

/** The first that recognises a file reads it. */
const formats: Format[] = [{ recognises: isOwnFile, importer: importOwnFiles }];

export function* readFiles(files: SourceFile[], job: ImportJob): Work<Found[]> {
  yield { doing: 'Reading the files' };
  const found: Found[][] = [];
  for (const [format, sources] of Map.groupBy(files, (each) => formats.find((one) => one.recognises(each)))) {
    found.push(yield* (format?.importer ?? importGmFiles)(sources, job));
  }
  return found.flat();
}
