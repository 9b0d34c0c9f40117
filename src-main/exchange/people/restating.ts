import type { Character } from '#shared/characters.ts';
import type { ImportJob } from '../importer.ts';
import { lastStated, type Stated } from '../memory.ts';

const STARTED = 'started:';

/** What one file says of one character, beside what earlier files said. */
export class Restating {
  readonly job: ImportJob;
  readonly stated: Stated = {};
  readonly last: Stated;
  /** A line for each change to the books. */
  readonly changes: string[] = [];

  constructor(job: ImportJob, before?: Character) {
    this.job = job;
    this.last = before ? lastStated(job.file, before.id) : {};
  }

  /**
   * Notes a value, and says whether it is news. One that is as the last file had it says nothing about today, and
   * nor, if no file is remembered to have given it, does one that the character started with.
   */
  isNew(name: string, value: string | number, ...startedWith: (string | number)[]): boolean {
    this.stated[name] = value;
    if (name in this.last) return this.last[name] !== value;
    if (startedWith[0] !== undefined) this.stated[STARTED + name] = startedWith[0];
    return !startedWith.includes(value);
  }

  /** Whether these are the values of a character's first file, where that came before imports were remembered. */
  isAsStarted(values: Stated): boolean {
    const given = Object.entries(values);
    return (
      given.some(([name]) => STARTED + name in this.last) &&
      given.every(([name, value]) => this.last[STARTED + name] === value)
    );
  }
}
