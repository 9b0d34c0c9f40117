import { isMoney, parseAmount, withoutMark, type Currency } from '#shared/currency.ts';
import { fold } from '#shared/fold.ts';
import { Refusal } from '#shared/refusal.ts';
import { eitherOf } from '#shared/wording.ts';

/** Something that can be named in a cell of the grid. */
export interface Nameable {
  name: string;
  /** Whether a number beside its name says how many. */
  counted: boolean;
  /** For a currency, which can also be written as an amount: `2 cp`, `$40`. Its count is in whole units. */
  currency?: Currency;
}

const MOST = 1_000_000;
/** The comma in `$1,250` is part of its number. */
const SEPARATOR = /;|(?<!\d),|,(?!\d{3}(?!\d))/;

function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}]+/gu) ?? [];
}

/** From the closest kind of match to the loosest. */
const fits: ((name: string[], typed: string[]) => boolean)[] = [
  (name, typed) => name.join(' ') === typed.join(' '),
  (name, typed) => typed.every((word) => name.includes(word)),
  (name, typed) => name.join(' ').startsWith(typed.join(' ')),
  (name, typed) =>
    typed.every((word) => name.some((each) => each.startsWith(word.replace(/(?<=...)s$/, '')))),
];

function closest<Option extends Nameable>(
  options: readonly Option[],
  text: string,
  loosest = fits.length,
): Option[] {
  const typed = wordsOf(text);
  if (typed.length === 0) return [];
  const found = fits.slice(0, loosest).map((fit) => options.filter(({ name }) => fit(wordsOf(name), typed)));
  return found.find((matches) => matches.length > 0) ?? [];
}

function readAmount<Option extends Nameable>(
  options: readonly Option[],
  entry: string,
): { option: Option; count: number } | undefined {
  for (const option of options) {
    const { currency } = option;
    if (!currency || !/^[\s\d.,'’]*\d[\s\d.,'’]*$/.test(withoutMark(currency, entry) ?? '')) continue;
    const count = parseAmount(currency, entry) / (isMoney(currency) ? 100 : 1);
    if (count === 0 || count > MOST)
      throw new Refusal(`The amount in "${entry}" must be more than 0, and at most 1,000,000.`);
    return { option, count };
  }
}

function readEntry<Option extends Nameable>(
  options: readonly Option[],
  entry: string,
): { option: Option; count: number } {
  const parts = /^(?<before>\d+)\s*[x×]?\s+(?<head>.+)$|^(?<tail>.+?)\s+[x×]?\s*(?<after>\d+)$/.exec(
    entry,
  )?.groups;
  // A number may be part of a name, as in "3 hits", so a whole name wins over a name and a count.
  const whole = closest(options, entry, 1);
  const counted = options.filter((option) => option.counted);
  const some = parts && whole.length === 0 ? closest(counted, parts.head ?? parts.tail ?? '') : [];
  const matches = some.length > 0 ? some : closest(options, entry);
  const names = [...new Set(matches.map(({ name }) => name))];
  const [option] = matches;
  if (!option) throw new Refusal(`Nothing here is called "${entry}".`);
  if (names.length > 1) throw new Refusal(`"${entry}" could be ${eitherOf(names.slice(0, 5))}.`);
  const count = some.length > 0 ? Number(parts?.before ?? parts?.after) : 1;
  if (count < 1 || count > MOST) throw new Refusal(`The number in "${entry}" must be from 1 to 1,000,000.`);
  return { option, count };
}

/** Reads a cell such as `gunn, 2 grenades, rifle 12`: names or their beginnings, each with an optional count. */
export function readCell<Option extends Nameable>(
  options: readonly Option[],
  text: string,
): { option: Option; count: number }[] {
  return text
    .split(SEPARATOR)
    .map((entry) => entry.trim())
    .filter(Boolean)
    .map((entry) => readAmount(options, entry) ?? readEntry(options, entry));
}
