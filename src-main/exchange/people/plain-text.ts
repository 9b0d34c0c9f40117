import { ATTRIBUTE_WORDS } from './vocabulary.ts';
import { DICE_CODE } from './wording.ts';

const ATTRIBUTE = `(?:${ATTRIBUTE_WORDS.join('|')})`;
const BULLET = '[·•∙⋅・◆◇▪■●‣]';

const BETWEEN_RATINGS = new RegExp(
  String.raw` ${BULLET} |(?<=\d[dD]?)${BULLET} ?|(?<=\d[dD]?) (?:[-–—]|//) (?=\p{Lu})|(?<=\d[dD]?) [-–—] (?=[\p{L} ]{2,30} ${DICE_CODE})`,
  'gu',
);
const BEFORE_CODE = new RegExp(
  String.raw`(?<=\p{L})(?: [-–—] | ?(?:(?:\. ?){3,80}|…{1,40} ?))(?=\+?${DICE_CODE})`,
  'gu',
);
const IN_BRACKETS = new RegExp(String.raw`(?<=\p{L}) ?[([](${DICE_CODE})[)\]]`, 'gu');
const BRACKETED_ATTRIBUTE = new RegExp(
  String.raw`(?:^ {0,16}|[,:;] )${ATTRIBUTE} ?[([]${DICE_CODE}[)\]]`,
  'imu',
);
/** Where a code in brackets is a weapon's damage. */
const GEAR_OR_BRACKETS = new RegExp(
  String.raw`\b(?:equipment|gear|weapons?|armou?r):.*|${IN_BRACKETS.source}`,
  'giu',
);

const COLUMNS = new RegExp(
  String.raw`^ *((?:${ATTRIBUTE}[ |,;]{1,3}){1,11}${ATTRIBUTE})[ |]*(\n{1,2}) *((?:${DICE_CODE}[ |,;]{0,3}){2,12})$`,
  'gimu',
);

/** A row of attributes over a row of codes becomes `DEX 3D, STR 2D`. */
function inRows(text: string): string {
  return text.replace(COLUMNS, (whole, heads: string, gap: string, row: string) => {
    const [names, codes] = [heads.split(/[ |,;]+/), row.match(new RegExp(DICE_CODE, 'gu'))];
    return codes?.length === names.length
      ? names.map((name, at) => `${name} ${codes[at]}`).join(', ') + gap
      : whole;
  });
}

/** However ratings are set off from each other and from their codes, they become `Dodge 3D, Search 4D`. */
function withCommas(text: string): string {
  const listed = text.replace(BEFORE_CODE, ' ').replace(BETWEEN_RATINGS, ', ');
  if (!BRACKETED_ATTRIBUTE.test(listed)) return listed;
  return listed.replace(GEAR_OR_BRACKETS, (whole, code?: string) => (code ? ` ${code}` : whole));
}

/** Takes off the marks of Markdown and of a PDF's typesetting. Lines keep their numbers. */
export function plainText(text: string): string {
  const spaced = text
    .replace(/[ﬀ-ﬆ！-～]/g, (letter) => letter.normalize('NFKC'))
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/\t/g, '    ')
    .replace(/[\p{Zs}\f]/gu, ' ')
    .replace(/(?<=\S) +| {17,}/g, (spaces) => (spaces.length > 16 ? ' '.repeat(16) : ' '))
    .replace(/(?<=\S) +$|^ +$/gm, '')
    .replace(/^ *```\{=\w+\}\n[^`]{0,200}```$|^ *(?:```\w*|[-_*=]{3,}|\|[-:| ]+)$/gm, (marks) =>
      marks.replace(/.+/g, ''),
    )
    .replace(/^( *)(?:[|>] ?|[-*•·▪●‣] (?!\d))/gm, '$1')
    .replace(/^(?:\*\*|__)([^*_\n]{1,200})(?:\*\*|__)$/gm, '$1')
    .replace(
      /(?<![\\*])(\*{1,3}|\b_{1,2})(?=[^\s*])([^*\n]{1,200}?)(?<![\s\\])\1(?!\*)/g,
      (whole, _, inner: string, at: number, all: string) =>
        // A whole line in italics is a motto, which must not be taken for a name.
        (at === 0 || all[at - 1] === '\n') && (all[at + whole.length] ?? '\n') === '\n' && !/\d|:/.test(inner)
          ? whole
          : inner,
    )
    .replace(/\\(?=['"+#.()-])/g, '')
    .replace(/–(?=\d)/g, '−');
  return withCommas(inRows(spaced));
}
