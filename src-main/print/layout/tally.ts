import { Refusal } from '#shared/refusal.ts';

const LIMITS = {
  characters: { most: 2_000_000, words: '2,000,000 characters' },
  lines: { most: 100_000, words: '100,000 lines and table cells' },
};

/** Counts the text of one section, such as a handout, which is all in memory until it is cut into pages. */
export class Tally {
  readonly #counts = { characters: 0, lines: 0 };
  readonly #name: string;

  constructor(name: string) {
    this.#name = name;
  }

  add(what: keyof typeof LIMITS, count: number): void {
    const { most, words } = LIMITS[what];
    if ((this.#counts[what] += count) > most)
      throw new Refusal(
        `${this.#name} is too long to print: the limit is ${words}. Split it, or print less.`,
      );
  }

  /** Refuses before the work is done, if that many more lines would pass the limit. */
  expectLines(count: number): void {
    this.add('lines', count);
    this.#counts.lines -= count;
  }
}
