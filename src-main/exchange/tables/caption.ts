import { titleDice } from './blocks.ts';
import { diceIn, type NamedDice } from './dice.ts';
import { isPlain, keyKindOf, unmarked } from './headings.ts';

/** What the lines above a table say of it. */
export interface Caption extends Partial<NamedDice> {
  /** How many of the lines say nothing else. */
  taken: number;
  /** The line with the dice is a title, not a sentence. */
  titled: boolean;
  /** The words are a book's caption, which names its table whatever the columns are called. */
  numbered?: boolean;
}

const NUMBERED =
  /^table [\dA-Z]{1,4}(?:[-–.]\d{1,3})?(?: ?[:.–—-] ?| (?=\p{L}))(\p{L}.*?)(?: ?\(cont[a-z.’']*\))?$/iu;

function asTitle(line = ''): string | undefined {
  const text = line.length <= 80 ? unmarked(line) : '';
  return /^[^.!?|:]+:?$/.test(text) ? text.replace(/:$/, '').trim() : undefined;
}

/** A table's header as text, such as `Roll Result`, which names nothing. */
function isHeaderLine(line = ''): boolean {
  const words = asTitle(line)?.split(/\s+/) ?? [];
  return words.length > 0 && words.every((word) => isPlain(word) || /roll|index/.test(keyKindOf(word) ?? ''));
}

/** The name in a caption such as `Table 3-2: City Encounters`. */
function numberedTitle(line = ''): string | undefined {
  const text = line.length <= 120 ? unmarked(line) : '';
  return /^\S+ [\dA-Z]+\b/.test(text) && !text.endsWith('.') ? NUMBERED.exec(text)?.[1] : undefined;
}

export function captionOf(prose: string[]): Caption {
  const plain = plainCaptionOf(prose);
  const at = [plain.taken, plain.taken + 1].find((up) => up > 0 && numberedTitle(prose.at(-up)));
  const title = at && numberedTitle(prose.at(-at));
  if (!title) return plain;
  const named = titleDice(title);
  return { ...named, ...plain, words: named?.words || title, taken: at, numbered: true };
}

function plainCaptionOf(prose: string[]): Caption {
  let taken = 0;
  const next = (): string => prose.at(-1 - taken) ?? '';
  while (taken < 2 && isHeaderLine(next())) taken++;
  // A page's header may come a cell to a line, with the dice above the other heading.
  const column = titleDice(prose.at(-2 - taken) ?? '')?.words === '' ? asTitle(next()) : undefined;
  if (column) taken++;
  const asked = /\broll(?: an?)? [^,.:]{1,30}/i.exec(next().slice(0, 500))?.[0];
  const sentence = asked && /\.$|\b(this|below|following|each|every|when|if)\b/i.test(next());
  const found = sentence ? undefined : titleDice(next());
  if (found) taken++;
  const words = column ?? found?.words ?? '';
  if (found && !isPlain(words)) return { ...found, words, taken, titled: true };
  const title = asked && !found ? undefined : asTitle(next());
  const mentioned = found ?? diceIn(asked ?? title ?? '');
  return { ...mentioned, words: title, taken: taken + (title ? 1 : 0), titled: found !== undefined };
}
