import { fstatSync, statSync } from 'node:fs';
import { isStream, targetOf, writeOutput } from '#main/store/output.ts';

function isStandardOutput(path: string): boolean {
  const there = statSync(path, { bigint: true, throwIfNoEntry: false });
  const { dev, ino } = fstatSync(process.stdout.fd, { bigint: true });
  return there?.dev === dev && there.ino === ino;
}

/** Writes to a verb's `--out`, then says so where the words cannot get into the file. */
export function writeOut(out: string, bytes: Uint8Array, report: string): void {
  if (!isStandardOutput(out)) {
    writeOutput(out, bytes);
    return console.log(report);
  }
  // The shell may have pointed the output at a campaign.
  if (!isStream(out)) targetOf(out);
  process.stdout.write(bytes);
  console.error(report);
}
