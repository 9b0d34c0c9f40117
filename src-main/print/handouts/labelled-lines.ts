import type { Block, Span } from '../layout/blocks.ts';

interface LabelledLine {
  /** Empty on a line that has none. */
  label: Span[];
  text: Span[];
}

/** A longer lead-in is a sentence that happens to have a colon. */
const LONGEST_LABEL = 36;

export function wordsIn(span: Span): string {
  return typeof span === 'string' ? span : 'text' in span ? span.text : '';
}

function part(span: Span, from: number, to?: number): Span {
  const text = wordsIn(span).slice(from, to);
  return typeof span !== 'string' && 'text' in span ? { ...span, text } : text;
}

/** Drops the space that follows a colon. */
function trimmed(spans: Span[]): Span[] {
  const first = spans.findIndex(
    (span) => wordsIn(span).trim() || (typeof span !== 'string' && !('text' in span)),
  );
  return spans.slice(Math.max(first, 0)).map((span, index) => {
    const blanks = index === 0 ? wordsIn(span).search(/\S/) : 0;
    return blanks > 0 ? part(span, blanks) : span;
  });
}

function labelled(line: Span[]): LabelledLine {
  let length = 0;
  for (const [index, span] of line.entries()) {
    // The colon in a time such as 01:12 has no space after it.
    const at = wordsIn(span).search(/:(\s|$)|：/);
    if (at >= 0 && length + at <= LONGEST_LABEL && (index > 0 || at > 0)) {
      const label = [...line.slice(0, index), part(span, 0, at)];
      return { label, text: trimmed([part(span, at + 1), ...line.slice(index + 1)]) };
    }
    length += wordsIn(span).length;
  }
  return { label: [], text: line };
}

/** Reads a paragraph as lines of the form `Label: text`. Anything else has none. */
export function labelledLines(block: Block): LabelledLine[] {
  if (block.kind !== 'text' || typeof block.text === 'string') return [];
  const lines: Span[][] = [[]];
  for (const span of block.text) {
    if (span === '\n') lines.push([]);
    else lines.at(-1)?.push(span);
  }
  return lines.map(labelled);
}
