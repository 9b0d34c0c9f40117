import { MARGIN, nextMatch } from './secret.ts';

/** The source of a pattern for a line that may open or close a block: its margin, its marks, and what follows them. */
export const FENCE = String.raw`^(${MARGIN})(\`{3,}(?![^\n\`]*\`)|~{3,}|:{3,}|!!!|\?\?\?\+?)(?![\`~:])([^\n]*)`;
const [OPENING, ANY_FENCE] = [new RegExp(FENCE, 'gm'), new RegExp(FENCE, 'gm')];

/** A fence that names a language opens a block inside this one, whatever its length. */
export function closingFence(text: string, fence: string, from: number): RegExpExecArray | null {
  const within = [fence];
  for (let match = nextMatch(text, ANY_FENCE, from); match; match = ANY_FENCE.exec(text)) {
    const [, , marks = '', info = ''] = match;
    if (marks[0] !== fence[0]) continue;
    if (info.trim()) within.push(marks);
    else if (marks.startsWith(within.at(-1) ?? '')) within.pop();
    else if (marks.startsWith(fence)) return match;
    if (within.length === 0) return match;
  }
  return null;
}

/** Says whether a place is in a fenced block of code. It must be asked about places in order. */
export function fencedIn(text: string): (at: number) => boolean {
  let [from, to] = [0, 0];
  return (at) => {
    while (to <= at) {
      let opening = nextMatch(text, OPENING, to);
      while (opening && !/^[`~]/.test(opening[2] ?? '')) opening = OPENING.exec(text);
      const closing = opening && closingFence(text, opening[2] ?? '', OPENING.lastIndex);
      [from, to] = [opening?.index ?? Infinity, closing ? closing.index + closing[0].length : Infinity];
    }
    return from <= at;
  };
}
