/** How stat blocks are worded. These are patterns' sources, for building others from. */

export const DICE_CODE = String.raw`\d{1,2} ?[dD]6?(?![\p{L}\d])(?:\s{0,3}[+−]\s{0,3}\d{1,2}(?! ?[dD]\b|\d)| ?- ?\d(?! ?[dD]\b|\d))?`;

/** Labels that a number follows. */
export const COUNTED = String.raw`move(?:ment)?|(?:strength|physique)\s+damage|(?:fate|force|character|body|hero|hit|dark\s+side)\s+points?|wound\s+levels?|guts|defen[cs]e|damage\s+(?:bonus|resistance)|standard\s+of\s+living|funds|credits|money|cash|xp|scale|cp`;

/** Labels of the main parts of a block, which are known even without a colon. */
export const SECTIONS = String.raw`attributes|stats|skills|equipment|gear|weapons|armou?r|(?:dis)?advantages|(?:special|natural)\s+abilities|perks|complications|spells|notes|description|background`;

/** Labels that a colon and words follow. */
export const LISTED = String.raw`${SECTIONS}|weapon|special|natural|comp|static|note|capsule|quote|potency|force\s+(?:skills|powers|sensitive)|type|age|species|tactics|personality|motivation|appearance`;

const STATS = '(?:stats|attributes)(?: (?:and|&) skills)?';

/** `All stats 2D except:` gives the attributes that a block leaves out, and so does `all other attributes 2D`. */
export const ALL_STATS = String.raw`(?:all\s(?:(?:other|remaining)\s${STATS}|${STATS}|others)(?:\s(?:are|at)|:)?\s${DICE_CODE}|${DICE_CODE}\sin\s(?:all\s(?:other\s)?${STATS}|everything(?:\selse)?))(?:[,;]?\s(?:(?:except|save)(?:\sfor)?|but)\b:?|(?= ?(?:[.,;)\n]|$)))`;

const LABEL_ALONE = new RegExp(
  `^(?:${COUNTED}|${LISTED}|(?:physical|mental|social|combat|other)(?: ${STATS}| skills)?)$`,
  'i',
);

/** A label whose list is of things carried. */
export const GEAR_LABEL = /^(equipment|gear|weapons?|armou?r)$/i;

export const HEADING = /^(?:#{1,6}|={1,6}) (.+)$/;

export function isLabel(words: string): boolean {
  return LABEL_ALONE.test(words);
}

/** Whether a line could be a name. */
export function isTitle(line: string): boolean {
  return (
    line.length <= 80 &&
    /^[\p{L}\d"“']/u.test(line) &&
    /\p{L}/u.test(line) &&
    !/[:|]|\dD\b|[!?,;]$|\p{Ll}{3}\.$|^["“].*["”]$|[).]\.$/u.test(line)
  );
}

/** The words in lower case, apart from those in brackets and the small ones that names have too. */
export function lowerCaseWords(text: string): number {
  return (
    text.replace(/\([^()]*\)/g, '').match(/(?<!\S)(?!(?:of|the|and|an?|in|de[lr]?|l[ae]|v[ao]n)\b)\p{Ll}/gu)
      ?.length ?? 0
  );
}

/** Whether it is capitalised as a name is. */
export function isProperName(line: string): boolean {
  return isTitle(line) && !isLabel(line) && lowerCaseWords(line) === 0;
}
