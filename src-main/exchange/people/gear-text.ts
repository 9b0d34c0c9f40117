import { whyNameHides } from '#shared/markdown/marks/labels.ts';
import { replaceSecrets } from '#shared/markdown/secrets.ts';
import { capitalised } from '#shared/wording.ts';
import type { GearDraft, PersonDraft } from './draft.ts';

const CODE =
  /(?:\b(?:str|strength|phys|might) ?)?(?:\+ ?)?(?<![\w.])\d{1,2}D6?\b(?: ?\+ ?\d{1,2}\b)?|(?<!\w)\+\d{1,2}\b/i;
const ARMOUR = /\b(armou?r|vest|helmet|jacket|mail|plate|shield|physical)\b/i;
const WEAPON =
  /\b(damage|dmg|pistol|rifle|carbine|blaster|\w*gun|revolver|\w*bow|grenades?|\w*knife|dagger|\w*sword|\w*blade|\w*sab(er|re)|axe|hatchet|club|mace|spear|staff|baton|machete)\b/i;

const LABELLED_LINE = /\n(?= *\p{Lu}[\p{L} ]{1,24}:)/gu;

function withoutAsides(text: string): string {
  return text.replace(/\([^()]{0,500}\)/g, (inside) => 'x'.repeat(inside.length));
}

/** A labelled line is never the rest of the line above. Unless it is gear, or gear is listed so, it ends the list. */
function linesOfGear(text: string): { lists: string[]; after: string } {
  const starts = [0, ...[...withoutAsides(text).matchAll(LABELLED_LINE)].map(({ index }) => index)];
  const pieces = starts.map((start, at) => text.slice(start, starts[at + 1]));
  const isColumn = !/[,;]/.test(withoutAsides(pieces[0] ?? '')) && /[:\n]/.test(pieces[0] ?? '');
  const isGear = (piece: string): boolean =>
    [WEAPON, ARMOUR].some((kind) => kind.test(piece.slice(0, piece.indexOf(':')).replace(/damage/i, '')));
  const end = pieces.findIndex((piece, at) => at > 0 && !isColumn && !isGear(piece));
  return end < 0
    ? { lists: pieces, after: '' }
    : { lists: pieces.slice(0, end), after: pieces.slice(end).join('').trim() };
}

/** A list is split at its semicolons if it has any, and otherwise at commas or lines, but never inside brackets. */
function itemsIn(text: string): string[] {
  const masked = text.replace(/\([^()]{0,500}\)|(?<=\d),(?=\d{3})/g, (inside) => 'x'.repeat(inside.length));
  const mark = [';', ','].find((each) => masked.includes(each)) ?? '\n';
  let from = 0;
  return masked
    .split(mark)
    .map(({ length }) =>
      text
        .slice(from, (from += length + 1) - 1)
        .replace(/\s+/g, ' ')
        .trim()
        .replace(/^and /, ''),
    )
    .filter(Boolean);
}

function readItem(path: string, text: string): GearDraft {
  const [counted = '', before] =
    /^([1-9]\d{0,2}) ?[x×]? (?=\p{L})(?!m\b|met|f[eo]{2}t|mm|kg|days?)/u.exec(text) ?? [];
  const rest = text.slice(counted.length);
  const code = CODE.exec(rest);
  const cut = Math.min(code?.index ?? Infinity, rest.includes('(') ? rest.indexOf('(') : Infinity);
  const name = rest.slice(0, cut).replace(/[\s:,]+$/, '') || rest;
  const details = rest
    .slice(name.length)
    .trim()
    .replace(/^\(([^()]*)\)$/, '$1');
  const units = /\b([1-9]\d{0,2}) units\b|^[x×]? ?([1-9]\d{0,2})$/i.exec(details);
  const worn = ARMOUR.test(rest) && !/\bdamage\b/i.test(details);
  const strong = worn || WEAPON.test(rest) || /^[^+]/.test(code?.[0] ?? '');
  return {
    path,
    worn,
    name: capitalised(name),
    kept:
      details && !(strong && details.replace(/^(damage|armou?r value):? /i, '') === code?.[0])
        ? [details]
        : [],
    quantity: Number(before ?? units?.[1] ?? units?.[2] ?? 1),
    [worn ? 'protection' : 'damage']: strong ? code?.[0] : undefined,
    ranges: /\b(?:\d+-)?\d+\/\d+\/\d+\b/.exec(details)?.[0].split('/') ?? [],
  };
}

/** Adds the items of an `Equipment:` line to a character. Money in it is a fact, and a sentence is kept as text. */
export function readGear(written: string, { path, gear, facts, kept }: PersonDraft): void {
  // A secret may hold commas, and each of its parts would be an item of its own.
  const text = replaceSecrets(written, ({ inner }) => (kept.push(`Equipment: ${inner}`), ''));
  const end = withoutAsides(text).search(/(?<!\b\p{L}{1,2})\.(\s+\p{Lu}|\s*$)|\n\n|(?<=\dD)\.(\s|$)/u);
  const [list, after] = end < 0 ? [text, ''] : [text.slice(0, end), text.slice(end + 1).trim()];
  const { lists, after: labelled } = linesOfGear(list);
  for (const item of lists.flatMap(itemsIn)) {
    const [, credits, cash] = /^(?:([\d,. ]{1,15}) ?(?:credits|cr)|(\p{Sc}[\d,.]{1,15}))$/iu.exec(item) ?? [];
    if (credits ?? cash) facts.push(['Credits', (credits ?? cash ?? '').trim()]);
    else if (
      item.length > 300 ||
      whyNameHides(item) ||
      /^(none|nothing|as needed|as required|varies|any)\b|^\W+$/i.test(item)
    )
      kept.push(`Equipment: ${item}`);
    else gear.push(readItem(path, item));
  }
  kept.push(...[labelled, after].filter(Boolean));
}
