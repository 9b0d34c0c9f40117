import { randomUUID } from 'node:crypto';
import { readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';

/** The number is that of the process which is writing it. SQLite may put a journal beside one. */
const DRAFT_NAME = /^\.muster-(\d+)-[\da-f-]{36}\.draft(-journal)?$/;

function isRunning(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return (error as NodeJS.ErrnoException).code === 'EPERM';
  }
}

/** Removes what a Muster that was killed left half written in a folder. */
export function sweepDrafts(folder: string): void {
  try {
    for (const name of readdirSync(folder)) {
      const pid = DRAFT_NAME.exec(name)?.[1];
      if (pid && !isRunning(Number(pid))) removeDraft(join(folder, name));
    }
  } catch {
    // They are another user's, or the folder is unusable, which the write that follows will say.
  }
}

/** An unused path in a folder, for a file or folder that is not whole yet. */
export function draftIn(folder: string): string {
  sweepDrafts(folder);
  return join(folder, `.muster-${process.pid}-${randomUUID()}.draft`);
}

export function removeDraft(draft: string): void {
  for (const path of [draft, `${draft}-journal`]) rmSync(path, { force: true, recursive: true });
}
