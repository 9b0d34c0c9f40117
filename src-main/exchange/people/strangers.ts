import { COUNTED, DICE_CODE, HEADING, isLabel, isProperName, isTitle, lowerCaseWords } from './wording.ts';

/** A paragraph among stat blocks that is about someone else, who has no block that can be read. */
export interface Stranger {
  name: string;
  text: string;
}

const HOLDING = new RegExp(String.raw`\b(${COUNTED}|equipment|gear|weapons?|armou?r|skills) ?:`, 'giu');
/** How someone is described who has no block of their own. */
const BLOCKLESS =
  /^\s*\(?(?:(?:[Ss]tats|[Tt]reat|[Ss]ame(?: stats)?|[Ii]dentical) (?:as|to)\b|(?:As|Like|Uses?|See) (?:above|.{1,40}\b(?:but|except|stats|above)\b)|(?:[Nn]o|[Nn]eeds no) (?:\p{L}+ )?stat|[Nn]on-?combatant)/u;
const RUN_IN = /^(\p{Lu}[^:.\n]{1,60}?)(?:[:.] | [—–-] )(.+)/u;
const PART_OF_A_BLOCK =
  /^(?:page|chapter|gm)\b| \d{2,}$|\b(?:history|hooks?|tips|goals?|secrets?|quirks?|traits|powers|abilities|attacks?|combat|languages|possessions|roleplaying|behaviou?r)$/i;
const OPENS_WITH_CODE = new RegExp(String.raw`^\s*\+?${DICE_CODE}`, 'u');

function holdingsIn(text: string): string[] {
  return [...text.matchAll(HOLDING)].map(([, label = '']) => label.toLowerCase());
}

function isName(words: string): boolean {
  const isShort =
    /^\p{Lu}/u.test(words) && isTitle(words) && lowerCaseWords(words) < 3 && !words.includes(',');
  const isPart = [words, words.split(' ').at(-1) ?? ''].some(isLabel) || PART_OF_A_BLOCK.test(words);
  return (isProperName(words) || isShort) && !isPart;
}

/**
 * The paragraphs of a text that open with a name of their own, and the text before the first. Up to `sure`, the text
 * is known to hold a block's attributes, so only a name with words such as "Same as" after it counts.
 */
export function strangersIn(text: string, sure = 0): { own: string; strangers: Stranger[] } {
  const lines = text.split('\n');
  const openings: { name: string; start: number }[] = [];
  const held = new Set<string>();
  let start = 0;
  lines.forEach((whole, at) => {
    const [line, above = '', next = ''] = [whole.trim(), lines[at - 1], lines[at + 1]];
    const heading = HEADING.exec(line)?.[1];
    const [, runIn, said] = (!heading && RUN_IN.exec(line.slice(0, 500))) || [];
    const name = heading ?? runIn ?? line.replace(/:$/, '');
    const below = lines
      .slice(at + 1, at + 8)
      .join('\n')
      .trimStart()
      .slice(0, 1000);
    const about = said ? `${said}\n${next && below}` : below;
    const holdings = holdingsIn(about.split(heading ? '\n#' : '\n\n')[0] ?? '');
    const isApart = above === '' && !/:$/.test(lines[at - 2] ?? '') && !isLabel(lines[at - 2] ?? '');
    const repeats = holdings.some((label) => held.has(label));
    const opens = (): boolean => {
      if (heading) return holdings.length > 0;
      if (said) return isApart && (repeats || holdingsIn(said).length > 0);
      // A title such as "Running the Guards" stands over advice.
      if (holdings.length === 0 && /^\p{L}{2,}ing /u.test(name)) return false;
      if (isApart) return repeats || (/^\s*[^\p{Ll}]/u.test(next) && !OPENS_WITH_CODE.test(next));
      return isProperName(name) && !/[,;:]$/.test(above) && held.has(holdingsIn(next)[0] ?? '');
    };
    if (isName(name) && (BLOCKLESS.test(about) || (start >= sure && opens()))) openings.push({ name, start });
    for (const label of holdingsIn(line)) held.add(label);
    start += whole.length + 1;
  });
  return {
    own: text.slice(0, openings[0]?.start),
    strangers: openings.map(({ name, start }, at) => ({
      name,
      text: text.slice(start, openings[at + 1]?.start).trim(),
    })),
  };
}

/** Whether a text says what someone has, or whose block they use. */
export function describesSomeone(text: string): boolean {
  return holdingsIn(text).length > 0 || text.split('\n').some((line) => BLOCKLESS.test(line));
}
