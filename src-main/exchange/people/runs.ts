import { attributeName, ATTRIBUTE_WORDS } from './vocabulary.ts';
import { ALL_STATS, DICE_CODE, isLabel, isProperName, isTitle } from './wording.ts';

/** Something that only a stat block says: an attribute, `All stats 2D`, or the skills of one who has neither. */
export interface Anchor {
  kind: 'attribute' | 'all' | 'skills';
  name: string;
  start: number;
  end: number;
  /** It follows a name, so it starts a block whatever came before. */
  opens?: boolean;
}

const ALL = 'All stats';
const EVERY_STAT = new RegExp(String.raw`(?<=(?:^|[\n,;:.(—–]| -) {0,17})${ALL_STATS}`, 'giu');
const MOVE = /\bmove:? ?\d/i;
const RATING = String.raw`\p{L}[\p{L} /-]{1,30}:? \+?${DICE_CODE}`;
/** A name that starts a line, with a rating straight after it or straight below. */
const NAMED = new RegExp(
  String.raw`^(?<mark>[#=]{1,6} )?(?<name>\p{L}[^\n:.,]{0,60}?)(?<joint>[:.] | [—–] |:?\n{1,2} {0,16})(?=(?<list>[Ss](?:kills|KILLS):?\s)?${RATING})`,
  'gmu',
);
const NEXT_RATING = new RegExp(String.raw`^[,;:.\s]{1,20}(?:skills:?\s)?(?:${RATING}|move:? ?\d)`, 'iu');

function attributesIn(text: string, gameAttributes: string[]): Anchor[] {
  const words = [
    ...ATTRIBUTE_WORDS,
    ...gameAttributes.map((name) => name.replace(/[^\p{L}\d ]/gu, '.')),
  ].join('|');
  const pattern = new RegExp(
    String.raw`\b(?<=(?:^|[\n,;:.|)/—–]|\dD|\d|\b(?:except|save)(?: for)?|\dD\S{0,3} but) {0,17}| {2}|\p{L} (?=\p{L}{1,14}\W{1,3}\dD\S{0,3}[,;]))(${words})[\s:.=|]{0,6}${DICE_CODE}`,
    'giu',
  );
  const anchors = [...text.matchAll(pattern)]
    .filter(({ index, 1: word = '' }) => {
      const before = text.slice(Math.max(0, index - 80), index);
      const midPhrase =
        /\p{L}{2}(?<!except|except for|save|save for|but) $/u.test(before) && /^\p{Ll}/u.test(word);
      return !midPhrase && !/\([^()\n]*$/.test(before);
    })
    .map((match) => ({
      kind: 'attribute' as const,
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

function everyStatIn(text: string): Anchor[] {
  return [...text.matchAll(EVERY_STAT)].map(({ 0: words, index }) => {
    const isRest = /other|remaining|else/i.test(words);
    return {
      kind: 'all',
      name: isRest ? 'Other stats' : ALL,
      start: index,
      end: index + words.length,
      opens: !isRest && !/\d[dD]?[,;.]\s+$/.test(text.slice(Math.max(0, index - 9), index)),
    };
  });
}

/** Whether the layout shows a name to be a new character's, with an attribute after it. */
function isSetOff(before: string, { mark, name = '', joint = '' }: Partial<Record<string, string>>): boolean {
  if (mark) return true;
  // A page's running head has a blank line on each side, or a number.
  if (joint.includes('\n\n') || /^(page|chapter)\b| \d{2,}$/i.test(name)) return false;
  if (before.endsWith('\n\n')) return isTitle(name);
  return isProperName(name) && /\.\n$|\dD\S{0,3}[,;]? .*\dD\S{0,3}\n$/.test(before);
}

/** Marks each attribute that follows a new name, and adds an anchor for anyone who has only skills. */
function withOpenings(text: string, anchors: Anchor[]): Anchor[] {
  const added: Anchor[] = [];
  let at = 0;
  for (const { 0: lead, index, groups = {} } of text.matchAll(NAMED)) {
    const { name = '', mark, joint = '', list } = groups;
    const start = index + lead.length;
    while ((anchors[at]?.start ?? Infinity) < index) at++;
    const [last, next] = [anchors[at - 1], anchors[at]];
    if (!last || isLabel(name) || !isTitle(name) || (next && next.start < start)) continue;
    const before = text.slice(Math.max(0, index - 200), index);
    if (next?.start === start) next.opens ||= isSetOff(before, groups);
    else {
      const since = Math.max(last.end, added.at(-1)?.end ?? 0, index - 2000);
      const own = text.slice(start, Math.min(next?.start ?? Infinity, start + 600)).split('\n\n')[0] ?? '';
      const movesTwice = !/^\p{Ll}/u.test(name) && MOVE.test(text.slice(since, index)) && MOVE.test(own);
      const isListed = list && (mark ?? before.endsWith('\n\n')) && joint !== '\n\n' && isProperName(name);
      const isAlone = !next || /\n/.test(text.slice(start, next.start));
      if (isAlone && (movesTwice || isListed))
        added.push({ kind: 'skills', name: '', start, end: start, opens: true });
    }
  }
  return [...anchors, ...added].sort((a, b) => a.start - b.start);
}

/** Whether the text between two attributes closes one block and, after a blank line, names another. */
function changesHands(gap: string): boolean {
  const [, title = ''] = /\n\n(.+)\n\s{0,20}$/.exec(gap.slice(-120)) ?? [];
  return isTitle(title) && /\b(move|equipment|gear|static|(body|character) points):/i.test(gap);
}

function endsRun(run: Anchor[], gap: string, anchor: Anchor): boolean {
  const tail =
    gap
      .slice(-300)
      .replace(/\([^()]*\)/g, '')
      .split(/\dD|\+\d/i)
      .at(-1) ?? '';
  const isMention = run.length === 1 && run[0]?.kind === 'attribute' && /\p{L}[.!?]\s/u.test(tail);
  const isNamed = /\p{L}\W{0,2}:\s*$/u.test(tail) && !/\b(attributes|stats):\s*$/i.test(tail);
  const isRepeated = run.some(({ name }) => name === anchor.name);
  const isHeaded = /^(?:#+|==+) (?!attributes|stats|skills)|^name ?:/im.test(gap);
  return Boolean(anchor.opens) || isRepeated || isNamed || isMention || isHeaded || changesHands(gap);
}

/**
 * Each block's anchors. A block ends at a new name, or where an attribute comes round again. One attribute alone is
 * only a mention, unless it stands under a name, with more ratings, after a fuller block.
 */
export function runsIn(text: string, gameAttributes: string[]): Anchor[][] {
  const anchors = [...attributesIn(text, gameAttributes), ...everyStatIn(text)].sort(
    (a, b) => a.start - b.start,
  );
  const runs: Anchor[][] = [];
  for (const anchor of withOpenings(text, anchors)) {
    const run = runs.at(-1);
    if (run && !endsRun(run, text.slice(run.at(-1)?.end, anchor.start), anchor)) run.push(anchor);
    else runs.push([anchor]);
  }
  const isFull = (run: Anchor[]): boolean => run.length > 1 || run[0]?.name === ALL;
  const isSlight = ([only]: Anchor[]): boolean =>
    Boolean(
      only?.opens && (only.kind === 'skills' || NEXT_RATING.test(text.slice(only.end, only.end + 100))),
    );
  return runs.some(isFull) ? runs.filter((run) => isFull(run) || isSlight(run)) : [];
}
