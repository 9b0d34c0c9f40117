const SPACE = 32;
const NO_BREAK_SPACE = 160;
const ZERO = 48;

/** Walks along a dice code, passing over spaces. A regular expression with groups is too slow for the roller's budget. */
export class Scanner {
  readonly #text: string;
  at = 0;

  constructor(text: string) {
    this.#text = text;
  }

  /** Whether only spaces are left. */
  ended(): boolean {
    for (; this.at < this.#text.length; this.at++) {
      const code = this.#text.charCodeAt(this.at);
      if (code > SPACE && code !== NO_BREAK_SPACE) return false;
    }
    return true;
  }

  /** Passes the next character if it is one of these. */
  take(characters: string): boolean {
    if (this.ended()) return false;
    const code = this.#text.charCodeAt(this.at);
    for (let index = 0; index < characters.length; index++) {
      if (characters.charCodeAt(index) !== code) continue;
      this.at++;
      return true;
    }
    return false;
  }

  /** Null when no digit comes next. */
  number(): number | null {
    if (this.ended()) return null;
    const start = this.at;
    let value = 0;
    for (; this.at < this.#text.length; this.at++) {
      const digit = this.#text.charCodeAt(this.at) - ZERO;
      if (digit < 0 || digit > 9) break;
      value = value * 10 + digit;
    }
    return this.at > start ? value : null;
  }

  /** Passes what comes next if it matches a pattern that starts with `^`, and gives it. */
  match(pattern: RegExp): string {
    const found = this.ended() ? '' : (pattern.exec(this.#text.slice(this.at))?.[0] ?? '');
    this.at += found.length;
    return found;
  }
}
