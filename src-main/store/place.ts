import { statSync, type BigIntStats } from 'node:fs';

export type Displacement = 'missing' | 'replaced';

/** Where an open file is on disk, to notice a person or a sync service changing it behind SQLite's back. */
export class Place {
  /** The same for as long as it is the same file, whichever process asks. */
  readonly identity: string;
  readonly #path: string;
  readonly #inode: bigint;
  #seen: bigint | undefined;

  constructor(path: string) {
    const { ino, birthtimeNs, ctimeNs } = statSync(path, { bigint: true });
    this.#path = path;
    this.#inode = ino;
    this.#seen = ctimeNs;
    this.identity = `${ino}-${birthtimeNs}`;
  }

  get displacement(): Displacement | null {
    const stats = this.#stats();
    if (!stats) return 'missing';
    return stats.ino === this.#inode ? null : 'replaced';
  }

  /** Whether anything has touched the file since this was last asked. */
  touched(): boolean {
    const seen = this.#seen;
    this.#seen = this.#stats()?.ctimeNs;
    return this.#seen !== seen;
  }

  #stats(): BigIntStats | undefined {
    return statSync(this.#path, { bigint: true, throwIfNoEntry: false });
  }
}
