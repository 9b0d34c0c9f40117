import type { Work } from '#shared/work.ts';
import type { Found, ImportJob, SourceFile } from './importer.ts';
import { isOwnFile } from './own-files/envelope.ts';
import { importOwnFiles } from './own-files/import.ts';
import { importGmFiles } from './gm-files.ts';

/** Changes nothing. What it finds is saved as one undo step, or rehearsed. */
export function* readFiles(files: SourceFile[], job: ImportJob): Work<Found[]> {
  yield { doing: 'Reading the files' };
  const found: Found[][] = [];
  for (const [areOwn, sources] of Map.groupBy(files, isOwnFile)) {
    found.push(yield* (areOwn ? importOwnFiles : importGmFiles)(sources, job));
  }
  return found.flat();
}
