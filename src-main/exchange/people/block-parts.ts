import type { Block } from './find-blocks.ts';
import { COUNTED, DICE_CODE, GEAR_LABEL, LISTED, SECTIONS } from './wording.ts';

const OPENING = String.raw`(?<=(?:^|[.,;/|)]|\d|\dD)\s{0,17}|\n {0,17})`;
const RATING = String.raw`[\p{L} /:-]{0,30}\s\+?${DICE_CODE}`;
const LABEL = new RegExp(
  [
    String.raw`${OPENING}(?:(${COUNTED})(?: ?:|(?=\s?[+−]?\d))|(${LISTED}) ?:|(skills?)(?: [-–—]|,)?(?=\s\p{L}${RATING}))`,
    // Without its colon, a label has a line to itself, or starts one that is no rating such as "Gear Piloting 4D".
    String.raw`^ {0,16}(?:[#=]{1,6} )?(${SECTIONS})(?::?$(?!\s\+?${DICE_CODE})|(?: [-–—]|,)(?= )|(?= )(?!${RATING}| \+?\d| [\p{L} ]{1,30}$\s\+?\d))`,
    String.raw`^ ?(?<other>\p{L}[\p{L} ]{1,24}):(?= [^\d+−\n]{2}[^\n\d]*$)`,
    // A number that is no dice code and no increment is no rating's.
    String.raw`^ ?(?<numbered>\p{L}[\p{L} ]{1,24}):(?= ?(?![ +−-]|.*${DICE_CODE}).*\d)`,
  ].join('|'),
  'gimu',
);

interface Part {
  /** Null for an attribute and its skills. */
  label: string | null;
  text: string;
}

/** Cuts a block at each attribute and at each label, such as `Equipment:`. */
export function partsOf({ body, anchors }: Block): Part[] {
  const labels = [...body.matchAll(LABEL)]
    .filter(({ index }) => !/\([^()]*$/.test(body.slice(Math.max(0, index - 200), index)))
    // "hide: self only", then "4D" on the next line, is a skill. A wrapped line may begin with any word.
    .filter(({ 4: bare, groups }) => !/^\p{Ll}/u.test(groups?.other ?? groups?.numbered ?? bare ?? ''))
    .map((match) => ({
      at: match.index,
      numbered: match.groups?.numbered !== undefined,
      from: match.index + match[0].length,
      label: (match.slice(1).find(Boolean) ?? '').replace(/\s+/g, ' ').replace(/^(attributes|stats)$/i, ''),
    }))
    .filter(({ at }) => !anchors.some(({ start, end }) => at === start || (at > start && at < end)));
  // Gear that is listed under its label, a piece to a line, may be written "Rope: 20 m".
  let inColumn = false;
  const outer = labels.filter(({ label, from, numbered }) => {
    if (!numbered) inColumn = GEAR_LABEL.test(label) && body[from] === '\n';
    return !(numbered && inColumn);
  });
  const anchored = anchors.map(({ kind, start, end }) => {
    if (kind === 'attribute') return { at: start, from: start, label: null };
    const label = kind === 'skills' ? /^skills:?/i.exec(body.slice(start, start + 7))?.[0] : undefined;
    return { at: start, from: end + (label?.length ?? 0), label: 'Skills' };
  });
  const cuts = [{ at: -1, from: 0, label: '' }, ...outer, ...anchored].sort((a, b) => a.at - b.at);
  return cuts.map(({ from, label }, index) => ({ label, text: body.slice(from, cuts[index + 1]?.at) }));
}
