import { withoutComments, type Comment } from './comments.ts';
import { plainText } from './plain-text.ts';
import { runsIn, type Anchor } from './runs.ts';
import { describesSomeone, strangersIn, type Stranger } from './strangers.ts';
import { HEADING, isTitle, lowerCaseWords } from './wording.ts';

/** One character's share of a text. */
export interface Block {
  name: string;
  /** The heading that it comes under. */
  group: string;
  line: number;
  /** From the name to the next block or heading. */
  body: string;
  /** Their places are in the body. */
  anchors: Anchor[];
  /** Text before the name that belongs to no block. */
  before: string;
  comments: string[];
  /** Those who are described next to it, and are no part of it. */
  strangers: Stranger[];
}

const CLOSING_LABEL =
  /^\s*(move|equipment|gear|static|body points|character points|special|natural|advantages|disadvantages|perks|skills)\b/i;

/** A run-in name may wrap, but not after a line that is short or is a phrase: that is a title or a remark. */
function isAboveName(words: string, start: number): boolean {
  const above = words.slice(start, Math.max(start, words.lastIndexOf('\n'))).trim();
  const opensLine = start === 0 || words[start - 1] === '\n' || words[start] === '\n';
  return (
    above !== '' &&
    opensLine &&
    !/[,(-]$|\([^)]*$/.test(above) &&
    (above.length < 30 || lowerCaseWords(above) > 1)
  );
}

/**
 * The name in the text that leads up to a block's first attribute, and where in that text it stands. `underHeading`:
 * a heading straight above a name is its group's.
 */
function nameIn(
  lead: string,
  first: boolean,
  underHeading: boolean,
): { name: string; start: number; end: number } {
  const offset = Math.max(0, lead.length - 3000);
  const near = lead
    .slice(offset)
    .replace(
      /(?:#{1,6} )?\b(attributes|stats|statistics|characteristics)( ?& ?skills| and skills)?:?\s{0,20}$/i,
      '',
    );
  const found = (name: string, start: number, end: number): ReturnType<typeof nameIn> => ({
    name: name
      .replace(/\s+/g, ' ')
      .replace(/ #+$|^(name|npc|occupation|template): /gi, '')
      .trim(),
    start: offset + start,
    end: offset + end,
  });

  // Run in: "Dog, Guard: Agility 3D", perhaps straight after the last block's full stop.
  const open = near.trimEnd();
  if (/[:—–]$/.test(open) || (open && !/\n *$/.test(near))) {
    const words = open.replace(/[:—–.,(-]$/, '');
    const breaks = [
      ...words.matchAll(
        /\n\n|(?<=^[#=].{0,200})\n|(?<=[\d)]|\dD|(?<!\p{L})\p{Ll}{2,30}|\p{L}{5})[.!?]["”]?\s|[.\d)]\n/gmu,
      ),
    ];
    const last = breaks.at(-1);
    let start = last ? last.index + last[0].length : 0;
    if (/[:;]/.test(words.slice(start)) || words.length - start > 80)
      start = Math.max(start, words.lastIndexOf('\n') + 1);
    if (isAboveName(words, start)) start = words.lastIndexOf('\n') + 1;
    const name = words.slice(start).replace(/^\s*(name:|[#=]+ )/i, '');
    if (/\p{L}/u.test(name) && name.length <= 100 && !name.includes(':') && !/\dD\b/.test(name))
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
    if (!given && (isTitle(text(at - 1)) ? !text(at - 2) : !underHeading && HEADING.test(text(at - 1))))
      continue;
    const start = lines[at]?.index ?? 0;
    return found(given ?? text(at).replace(/:$/, ''), start, start + (lines[at]?.[0].length ?? 0));
  }
  return found('', near.length, near.length);
}

function namesOf(text: string, runs: Anchor[][], underHeading: boolean): ReturnType<typeof nameIn>[] {
  return runs.map(([anchor], at) => {
    const from = runs[at - 1]?.at(-1)?.end ?? 0;
    const { name, start, end } = nameIn(text.slice(from, anchor?.start), at === 0, underHeading);
    return { name, start: from + start, end: from + end };
  });
}

/** Each comment goes with the block that it is in or above. */
function shareOut(comments: Comment[], blocks: Block[]): void {
  const ends = blocks.map(({ line, body }) => line + body.trimEnd().split('\n').length - 1);
  let at = 0;
  for (const { line, text } of comments) {
    while (at < blocks.length - 1 && line > (ends[at] ?? 0)) at++;
    blocks[at]?.comments.push(text);
  }
}

/** Finds the stat blocks in a text by their attributes, whatever their layout. */
export function findBlocks(source: string, gameAttributes: string[]): Block[] {
  // Most notes have no dice code, and looking for one is far quicker than all that follows.
  if (!/\d[^\p{L}\d]*d/iu.test(source.normalize('NFKC'))) return [];
  const { text: uncommented, comments } = withoutComments(source);
  const text = plainText(uncommented);
  const runs = runsIn(text, gameAttributes);
  const headed = namesOf(text, runs, false);
  // Where some names are plain lines, a heading over one is not a name over a subtitle.
  const mixed = headed.some(({ name, start }) => name && !/^\s*[#=]/.test(text.slice(start, start + 20)));
  const names = mixed ? namesOf(text, runs, true) : headed;
  let [done, line, counted, group] = [0, 1, 0, ''];
  const blocks = names.map(({ name, start, end }, at): Block => {
    const lead = text.slice(done, start);
    const above = describesSomeone(lead) ? strangersIn(lead) : { own: lead, strangers: [] };
    const before = above.own.split('\n');
    group = before.flatMap((each) => HEADING.exec(each)?.[1] ?? []).at(-1) ?? group;
    const [stop, last] = [names[at + 1]?.start, runs[at]?.at(-1)?.end ?? end];
    const heading =
      stop === undefined
        ? -1
        : text
            .slice(last, stop)
            .search(
              /\n(#{1,6}|={1,6}) (?!equipment|gear|weapons$|armou?r$|skills|special|(dis)?advantages|notes|description|background)/im,
            );
    done = heading < 0 ? (stop ?? text.length) : last + heading;
    line += text.slice(counted, start).split('\n').length - 1;
    counted = start;
    const prose = before.some((each) => each.trim() && !HEADING.test(each));
    const anchors =
      runs[at]?.map((each) => ({ ...each, start: each.start - end, end: each.end - end })) ?? [];
    const head = text.slice(end, runs[at]?.[0]?.end);
    // The stop stands for the first attribute, so that the rest of its line opens no paragraph.
    const below = strangersIn(`.${text.slice(end + head.length, done)}`, last - end - head.length);
    const body = head + below.own.slice(1);
    return {
      name,
      group: group.slice(0, 200),
      line,
      body,
      anchors: anchors.filter((each) => each.end <= body.length),
      strangers: [...above.strangers, ...below.strangers],
      comments: [],
      before: prose ? before.join('\n').trim() : '',
    };
  });
  shareOut(comments, blocks);
  return blocks;
}
