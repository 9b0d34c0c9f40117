import { DICE_CODE, isProperName, lowerCaseWords } from './wording.ts';

export interface Comment {
  line: number;
  text: string;
}

/** A `%%` that starts a line of words begins a comment of its own, and closes none. */
const ENCLOSED = String.raw`<!--(?:(?!<!--)[^])*?-->|%%(?:(?!%%)[^])*(?!(?<=\n)%% ?\S)%%|/\*(?:(?!/\*)[^])*?\*/`;
const WHOLE_LINE = String.raw`(?<=^ {0,16})(?://|%%|; |#(?![#\s\d])|(?:# )?(?:TODO|FIXME)\b|# (?:[Tt]odo|NOTE|NB)\b).*`;
/** Two slashes before another rating only part the two. */
const TRAILING = String.raw`(?<=\S )(?://(?! \p{Lu}[\p{L} ]{1,30}${DICE_CODE})|#(?! \d)) .*`;
const COMMENT = new RegExp(`${ENCLOSED}|${WHOLE_LINE}|${TRAILING}|^# (?:(?!<!--|%%).)+`, 'gmu');

/** `#` starts a heading in Markdown and a comment elsewhere. It is a comment if it is a phrase, over a name. */
function isHeading(line: string, after: string): boolean {
  if (!/^# (?!todo|note\b|nb\b|fixme)/i.test(line)) return false;
  const isPhrase = lowerCaseWords(line) > 1;
  const [, gap = '', next = ''] = /^(\s*)([^\n:]*)/.exec(after) ?? [];
  const isAbove = gap.length === 1 || /^# \p{Ll}/u.test(line);
  return !(isPhrase && isAbove && (isProperName(next) || (gap.length === 1 && next.startsWith('# '))));
}

/** Takes out what was written about the blocks and is no part of them. Lines keep their numbers. */
export function withoutComments(source: string): { text: string; comments: Comment[] } {
  const comments: Comment[] = [];
  let [line, counted] = [1, 0];
  const text = source.replace(COMMENT, (comment: string, at: number) => {
    const end = at + comment.length;
    const opensLine = at === 0 || source[at - 1] === '\n';
    if (opensLine && isHeading(comment, source.slice(end, end + 200))) return comment;
    line += source.slice(counted, at).split('\n').length - 1;
    counted = at;
    comments.push({ line, text: comment });
    return comment.replace(/.+/g, '');
  });
  return { text, comments };
}
