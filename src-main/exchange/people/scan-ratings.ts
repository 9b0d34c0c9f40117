import { matchCode, toPips } from '#shared/dice/code.ts';
import { DICE_CODE } from './wording.ts';

/** A name and a code, as they are written. */
export interface Written {
  name: string;
  pips: number;
  /** `+2D` or `−1`, which can only be an increment. */
  signed: boolean;
  indent: number;
  /** Those in brackets after it. */
  within: Written[];
}

const CODE = String.raw`(?:\+\s?|− ?|(?<=\s)-)?(?<!\d)${DICE_CODE}|(?:\+ ?|[−]|(?<=\s)-)\d{1,2}(?![\p{L}\d])`;
const TOKEN = new RegExp(
  String.raw`(?<code>${CODE})(?:\s{0,3}\((?<aside>[^()]{0,300})\))?|\([^()]{0,300}\)`,
  'gu',
);
const PROSE =
  /\b(for|of|at|to|by|is|are|has|does|deals?|with|and|or|suffers?|rolls?|takes?|adds?|damage|plus|gains?|gets?|an?|the)$/i;

function pipsOf(code: string): number {
  const tight = code.replace(/\s/g, '').replace('−', '-');
  const read = matchCode(tight.replace(/^-/, ''));
  return read ? toPips(read) * (tight.startsWith('-') ? -1 : 1) : Number(tight);
}

function hasWords(text: string): boolean {
  return /[\p{L}\d]/u.test(text);
}

/** The ratings in a stretch of text, and what else it says. `byLine`: no name runs over a line's end. */
export function scanRatings(text: string, byLine: boolean): { ratings: Written[]; rest: string[] } {
  const ratings: Written[] = [];
  const rest: string[] = [];
  let [from, stray] = [0, ''];
  for (const match of text.matchAll(TOKEN)) {
    const { code, aside } = match.groups ?? {};
    if (!code) continue;
    const lead = text.slice(from, match.index);
    from = match.index + match[0].length;
    const open = lead.slice(-400).replace(/[\s:=|–-]{1,20}$|\.\s{0,5}$/, '');
    const masked = open
      .replace(/\([^()]*\)/g, (inside) => 'x'.repeat(inside.length))
      // A name that begins after a comma goes on over the line's end.
      .replace(/(?<=, ?\p{L}[\p{L} ]{0,40})\n(?= *\p{Ll})/gu, ' ');
    const marks = [...masked.matchAll(byLine ? /[,;|\n]|\.\s/g : /[,;|]|\.\s|\n\n/g)];
    const cut = marks.length > 0 ? (marks.at(-1)?.index ?? 0) + 1 : 0;
    const name = open
      .slice(cut)
      .replace(/(?<=\p{Ll})-\n(?=\p{Ll})/gu, '')
      .replace(/\s+/g, ' ')
      .replace(/^[\s:/&]*(and )?/, '');
    const skipped = lead.slice(0, Math.max(0, lead.length - 400) + cut);
    // After a full stop or a stray phrase, only a short name is believed.
    const most = stray || hasWords(skipped) || (!byLine && /\.|\n\n/.test(skipped)) ? 2 : 6;
    if (
      !/^[\p{L}(]/u.test(name) ||
      name.length > 70 ||
      name.split(' ').length > most ||
      PROSE.test(name) ||
      /^ \p{Ll}+[ .]\D{12}/u.test(stray && text.slice(from, from + 40))
    ) {
      stray += lead + match[0];
      continue;
    }
    rest.push(stray + skipped);
    stray = '';
    const inside = scanRatings(aside ?? '', false);
    const within = inside.rest.length === 0 ? inside.ratings : [];
    if (aside && within.length === 0) rest.push(`${name} (${aside})`);
    const indent = /\n( *)[^\n]*$/.exec(lead.slice(-200))?.[1]?.length ?? 0;
    ratings.push({ name, pips: pipsOf(code), signed: /^[+−-]/.test(code), indent, within });
  }
  rest.push(stray + text.slice(from));
  return { ratings, rest: rest.filter(hasWords).map(withoutSeparators) };
}

/** A piece of text without the punctuation that joined it to its neighbours. */
export function withoutSeparators(text: string): string {
  return text.trim().replace(/^[\s,;.:|/]{1,40}|[\s,;|/]{1,40}$/g, '');
}
