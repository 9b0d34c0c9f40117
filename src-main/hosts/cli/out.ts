import { fstatSync, statSync } from 'node:fs';
import { isStream, targetOf, writeOutput } from '#main/store/output.ts';
import { checkReplaceable, kindOf, type FileKind } from './replacing.ts';

function isStandardOutput(path: string): boolean {
  const there = statSync(path, { bigint: true, throwIfNoEntry: false });
  const { dev, ino } = fstatSync(process.stdout.fd, { bigint: true });
  return there?.dev === dev && there.ino === ino;
}

/** Refuses an `--out` that leads to a campaign, a backup or a file of another kind. The shell may have pointed it there. */
export function checkOut(out: string, kind: FileKind | undefined): void {
  if (isStream(out)) return;
  targetOf(out);
  if (!isStandardOutput(out)) checkReplaceable(out, kind);
}

/** Writes to a verb's `--out`, then says so where the words cannot get into the file. */
export function writeOut(out: string, bytes: Uint8Array, report: string, kind = kindOf(bytes)): void {
  checkOut(out, kind);
  if (!isStandardOutput(out)) {
    writeOutput(out, bytes);
    return console.log(report);
  }
  process.stdout.write(bytes);
  console.error(report);
}
