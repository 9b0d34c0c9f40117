import type { Imported } from '#shared/import.ts';
import { concealed, edited } from '#shared/markdown/marking.ts';
import { passagesIn, revealing } from '#shared/markdown/passages.ts';
import { unclosedIn, withPlainLineEnds } from '#shared/markdown/secrets.ts';
import { fingerprint } from '#main/print/printed.ts';

const MOST_LISTED = 500;
/** Secrets within revealed secrets are listed this deep. */
const DEEPEST = 4;

export const NO_FIELD = 'Muster has no field for it';

/** Notes what an import keeps from players in the record that is being saved, and reveals what the GM chose to. */
export class Hiding {
  readonly #revealed: Set<string>;
  #record: Pick<Imported, 'key' | 'hidden' | 'warnings'> = { key: '', hidden: [], warnings: [] };

  constructor(revealed: string[]) {
    this.#revealed = new Set(revealed);
  }

  /** What follows belongs to this record. */
  turnTo(record: Imported): void {
    this.#record = record;
  }

  #warn(warning: string | undefined): void {
    if (warning && !this.#record.warnings.includes(warning)) this.#record.warnings.push(warning);
  }

  /** Lists something as hidden, and says whether it is to stay so. */
  holdsBack(text: string, why: string): boolean {
    const { key: record, hidden } = this.#record;
    if (hidden.length === MOST_LISTED) {
      this.#warn(`Only the first ${MOST_LISTED} hidden passages are listed.`);
      if (this.#revealed.size === 0) return true;
    }
    const key = fingerprint([record, text, why]).slice(0, 10);
    const revealed = this.#revealed.has(key);
    if (hidden.length < MOST_LISTED && !hidden.some((each) => each.key === key))
      hidden.push({ key, text, why, revealed });
    return !revealed;
  }

  /** A text as it is to be stored, with each of its secrets listed. */
  screen(given: string): string {
    let text = withPlainLineEnds(given);
    for (let depth = 0; depth < DEEPEST; depth++) {
      const shown = passagesIn(text).filter((passage) => !this.holdsBack(passage.text, passage.why));
      if (shown.length === 0) break;
      text = edited(text, revealing(shown));
    }
    this.#warn(unclosedIn(text));
    return text;
  }

  /** The same, followed by the values that Muster has no field for, which are GM-only until they are revealed. */
  screenWith(text: string, unknown: string[], between = '\n'): string {
    const { true: held = [], false: shown = [] } = Object.groupBy(unknown, (each) =>
      String(this.holdsBack(each, NO_FIELD)),
    );
    const open = [this.screen(text), this.screen(shown.join('; '))].filter(Boolean).join(between);
    return [open, concealed(held.join('; '), open)].filter(Boolean).join(between);
  }
}
