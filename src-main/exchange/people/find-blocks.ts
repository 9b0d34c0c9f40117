import { attributeName, ATTRIBUTE_WORDS } from './vocabulary.ts';

/** One character's share of a text. */
export interface Block {
  name: string;
  /** The heading that it comes under. */
  group: string;
  line: number;
  /** From the name to the next block or heading. */
  body: string;
  /** Where each attribute starts in the body. */
  attributes: number[];
  /** Text before the name that belongs to no block. */
  before: string;
}

export const DICE_CODE = String.raw`\d{1,2} ?[dD]6?(?![\p{L}\d])(?:\s{0,3}[+−]\s{0,3}\d{1,2}(?! ?[dD]\b|\d)| ?- ?\d(?! ?[dD]\b|\d))?`;

/** How some books give the attributes that a block leaves out. */
export const ALL_STATS =
  /\ball\s(?:stats|attributes)\s(?:are\s)?(\dD(?:\+[12])?),?\sexcept(?:\sfor)?:?\s{0,20}/i;

const HEADING = /^(?:#{1,6}|={1,6}) (.+)$/;
const CLOSING_LABEL =
  /^\s*(move|equipment|gear|static|body points|character points|special|natural|advantages|disadvantages|perks|skills)\b/i;

/** Takes off the marks of Markdown and of a PDF's typesetting. Lines keep their numbers. */
function plainText(text: string): string {
  return text
    .replace(/[ﬀ-ﬆ！-～]/g, (letter) => letter.normalize('NFKC'))
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/\t/g, '    ')
    .replace(/[\p{Zs}\f]/gu, ' ')
    .replace(/(?<=\S) +| {17,}/g, (spaces) => (spaces.length > 16 ? ' '.repeat(16) : ' '))
    .replace(/(?<=\S) +$|^ +$/gm, '')
    .replace(/^ *```\{=\w+\}\n[^`]{0,200}```$|^ *(?:```\w*|[-_*=]{3,}|\|[-:| ]+)$/gm, (marks) =>
      marks.replace(/.+/g, ''),
    )
    .replace(/^( *)(?:[|>] ?|[-*•] (?!\d))/gm, '$1')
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
}

interface Anchor {
  name: string;
  start: number;
  end: number;
}

function anchorsIn(text: string, gameAttributes: string[]): Anchor[] {
  const words = [
    ...ATTRIBUTE_WORDS,
    ...gameAttributes.map((name) => name.replace(/[^\p{L}\d ]/gu, '.')),
  ].join('|');
  const pattern = new RegExp(
    String.raw`\b(?<=(?:^|[\n,;:.|)/—–]|\dD|\d) {0,17}| {2}|\p{L} (?=\p{L}{1,14}\W{1,3}\dD\S{0,3}[,;]))(${words})\b[\s:.=|]{0,6}${DICE_CODE}`,
    'giu',
  );
  const anchors = [...text.matchAll(pattern)]
    .filter(({ index, 1: word = '' }) => {
      const before = text.slice(Math.max(0, index - 80), index);
      const midPhrase = /\p{L}{2} $/u.test(before) && /^\p{Ll}/u.test(word);
      return !midPhrase && !/\([^()\n]*$/.test(before);
    })
    .map((match) => ({
      name: attributeName(match[1] ?? ''),
      start: match.index,
      end: match.index + match[0].length,
    }));
  // Charm is an attribute beside Might and Wit, and elsewhere a skill.
  return anchors.filter(
    ({ name }, at) =>
      name !== 'Charm' ||
      gameAttributes.includes(name) ||
      anchors.slice(Math.max(0, at - 2), at + 3).some((near) => /^(Might|Wit)$/.test(near.name)),
  );
}

/** Whether the text between two attributes closes one block and, after a blank line, names another. */
function changesHands(gap: string): boolean {
  const [, title = ''] = /\n\n(.+)\n\s{0,20}$/.exec(gap.slice(-120)) ?? [];
  return isTitle(title) && /\b(move|equipment|gear|static|(body|character) points):/i.test(gap);
}

/** A block ends where an attribute comes round again. One attribute alone is only a mention. */
function runsOf(text: string, anchors: Anchor[]): Anchor[][] {
  const runs: Anchor[][] = [];
  for (const anchor of anchors) {
    const run = runs.at(-1) ?? [];
    const gap = text.slice(run.at(-1)?.end ?? 0, anchor.start);
    const tail =
      gap
        .slice(-300)
        .replace(/\([^()]*\)/g, '')
        .split(/\dD|\+\d/i)
        .at(-1) ?? '';
    const named = /\p{L}\W{0,2}:\s*$/u.test(tail) || (run.length === 1 && /\p{L}[.!?]\s/u.test(tail));
    const repeated = run.some(({ name }) => name === anchor.name);
    if (run.length === 0 || repeated || named || changesHands(gap) || /^(#|==)/m.test(gap))
      runs.push([anchor]);
    else run.push(anchor);
  }
  return runs.filter(({ length }) => length > 1);
}

function isTitle(line: string): boolean {
  return (
    line.length <= 80 &&
    /^[\p{L}\d"“']/u.test(line) &&
    /\p{L}/u.test(line) &&
    !/[:|]|\dD\b|[!?,;]$|\p{Ll}{3}\.$|^["“].*["”]$|[).]\.$/u.test(line)
  );
}

/** The name in the text that leads up to a block's first attribute, and where in that text it stands. */
function nameIn(lead: string, first: boolean): { name: string; start: number; end: number } {
  const offset = Math.max(0, lead.length - 3000);
  const near = lead
    .slice(offset)
    .replace(new RegExp(`${ALL_STATS.source}$`, 'i'), '')
    .replace(/\b(attributes|stats|statistics|characteristics)( ?& ?skills| and skills)?:?\s{0,20}$/i, '');
  const found = (name: string, start: number, end: number): ReturnType<typeof nameIn> => ({
    name: name.replace(/\s+/g, ' ').replace(/ #+$/, '').trim(),
    start: offset + start,
    end: offset + end,
  });

  // Run in: "Dog, Guard: Agility 3D", perhaps straight after the last block's full stop.
  const open = near.trimEnd();
  if (/[:—–]$/.test(open) || (open && !/\n *$/.test(near))) {
    const words = open.replace(/[:—–.,-]$/, '');
    const breaks = [
      ...words.matchAll(
        /\n\n|(?<=^[#=].{0,200})\n|(?<=[\d)]|\dD|(?<!\p{L})\p{Ll}{2,30}|\p{L}{5})[.!?]["”]?\s|[.\d)]\n/gmu,
      ),
    ];
    const last = breaks.at(-1);
    let start = last ? last.index + last[0].length : 0;
    if (/[:;]/.test(words.slice(start)) || words.length - start > 80)
      start = Math.max(start, words.lastIndexOf('\n') + 1);
    const name = words.slice(start).replace(/^\s*(name:|[#=]+ )/i, '');
    if (/\p{L}/u.test(name) && name.length <= 100 && !name.includes(':'))
      return found(name, start, open.length);
  }

  // On a line of its own, above any such lines as "Type: Smuggler".
  const lines = [...near.matchAll(/^.*$/gm)].slice(first ? 0 : 1).slice(-16);
  for (let at = lines.length - 1; at >= 0; at--) {
    const text = (each: number): string => lines[each]?.[0].trim() ?? '';
    const given = (HEADING.exec(text(at)) ?? /^name ?: ?(.{1,100})$/i.exec(text(at)))?.[1];
    if (!given && CLOSING_LABEL.test(text(at)) && !first && !isTitle(text(at))) break;
    if (!given && !isTitle(text(at).replace(/:$/, ''))) continue;
    // Of a name and a subtitle, the name is the upper.
    if (!given && (isTitle(text(at - 1)) ? !text(at - 2) : HEADING.test(text(at - 1)))) continue;
    const start = lines[at]?.index ?? 0;
    return found(given ?? text(at).replace(/:$/, ''), start, start + (lines[at]?.[0].length ?? 0));
  }
  return found('', near.length, near.length);
}

/** Finds the stat blocks in a text by their attributes, whatever their layout. */
export function findBlocks(source: string, gameAttributes: string[]): Block[] {
  // Most notes have no dice code, and looking for one is far quicker than all that follows.
  if (!/\d[^\p{L}\d]*d/iu.test(source.normalize('NFKC'))) return [];
  const text = plainText(source);
  const runs = runsOf(text, anchorsIn(text, gameAttributes));
  const names = runs.map(([anchor], at) => {
    const from = runs[at - 1]?.at(-1)?.end ?? 0;
    const { name, start, end } = nameIn(text.slice(from, anchor?.start), at === 0);
    return { name, start: from + start, end: from + end };
  });
  let [done, line, counted, group] = [0, 1, 0, ''];
  return names.map(({ name, start, end }, at) => {
    const before = text.slice(done, start).split('\n');
    group = before.flatMap((each) => HEADING.exec(each)?.[1] ?? []).at(-1) ?? group;
    const [stop, last] = [names[at + 1]?.start, runs[at]?.at(-1)?.end ?? end];
    const heading =
      stop === undefined
        ? -1
        : text
            .slice(last, stop)
            .search(/\n(#{1,6}|={1,6}) (?!equipment|gear|skills|special|notes|description|background)/i);
    done = heading < 0 ? (stop ?? text.length) : last + heading;
    line += text.slice(counted, start).split('\n').length - 1;
    counted = start;
    const prose = before.some((each) => each.trim() && !HEADING.test(each));
    return {
      name,
      group: group.slice(0, 200),
      line,
      body: text.slice(end, done),
      attributes: runs[at]?.map((anchor) => anchor.start - end) ?? [],
      before: prose ? before.join('\n').trim() : '',
    };
  });
}
