import { carried, coverOf, fallsShort, HIDDEN } from './cover.ts';
import { secretsIn, secretsWithin, type Edit } from './secrets.ts';

const MARKERS = /%(?=%)|\{(?=\{)|\}(?=\})|<(?=!--)|--(?=>)/g;

/** With a backslash inside it, a marker opens and closes nothing. */
export function defused(text: string): string {
  return text.trim().replace(MARKERS, '$&\\');
}

/** Any text as one secret. Where the text `beside` it has a `%%` of its own, which might pair with ours, it is a comment. */
export function concealed(text: string, beside = ''): string {
  const inner = defused(text);
  if (!inner) return '';
  if (beside.includes('%%')) return `<!-- ${inner} -->`;
  return `%%${inner}${inner.endsWith('%') ? ' ' : ''}%%`;
}

/** The edits are in order, and do not overlap. */
export function edited(source: string, edits: Edit[]): string {
  const parts = edits.map(({ from, insert }, at) => source.slice(edits[at - 1]?.to ?? 0, from) + insert);
  return parts.join('') + source.slice(edits.at(-1)?.to ?? 0);
}

function uncovers(source: string, edits: Edit[]): boolean {
  return fallsShort(edited(source, edits), carried(coverOf(source), source, edits));
}

type Stretch = [from: number, to: number];
const PAIRS = { gm: ['%%', '%%'], redaction: ['{{', '}}'] } as const;

/** Markers around a stretch and the whole of each secret that it cuts into. Their like inside it would end it, so go. */
function enclosing(source: string, [start, end]: Stretch, kind: keyof typeof PAIRS): Edit[] {
  const cut = secretsIn(source)
    .flatMap((secret) =>
      secret.from < start && end <= secret.to && secret.kind === 'for'
        ? secretsWithin(source, secret)
        : [secret],
    )
    .filter((secret) => secret.from < end && secret.to > start);
  const [from, to] = [Math.min(start, cut[0]?.from ?? start), Math.max(end, cut.at(-1)?.to ?? end)];
  const [opener, closer] = PAIRS[kind];
  const text = source.slice(from, to);
  const inside = [...text.matchAll(kind === 'gm' ? /%%(?:revealed%%)?/g : /\{\{|\}\}/g)];
  const gap = text.replaceAll(closer, '').endsWith(closer.charAt(0)) ? ' ' : '';
  return [
    { from, to: from, insert: opener },
    ...inside.map(({ 0: { length }, index }) => ({
      from: from + index,
      to: from + index + length,
      insert: '',
    })),
    { from: to, to, insert: gap + closer },
  ];
}

/**
 * The edits that hide a selection: none, if it is hidden already. Where markers around just the selection would
 * uncover something, as they would around a table's headings, they go around its paragraphs, or else the whole text.
 */
export function marking(source: string, start: number, end: number, kind: keyof typeof PAIRS): Edit[] {
  const selected = source.slice(start, end);
  const from = selected.trim() ? end - selected.trimStart().length : start;
  const to = from + selected.trim().length;
  const isHidden = secretsIn(source)
    .flatMap((secret) => (secret.kind === 'for' ? secretsWithin(source, secret) : [secret]))
    .some(
      (secret) =>
        (secret.kind !== 'redaction' || kind === 'redaction') &&
        (from < to || secret.block
          ? secret.from <= from && to <= secret.to
          : secret.from < from && to < secret.to),
    );
  if (isHidden) return [];
  const [above, below] = [source.lastIndexOf('\n\n', from - 2), source.indexOf('\n\n', to)];
  const stretches: Stretch[] = [
    [from, to],
    [above < 0 ? 0 : Math.min(above + 2, from), below < 0 ? source.length : below],
    [0, source.length],
  ];
  const hides = (edits: Edit[]): boolean => {
    const [{ from: first = 0 } = {}] = edits;
    const last = (edits.at(-1)?.to ?? 0) + edited(source, edits).length - source.length;
    return coverOf(edited(source, edits))
      .subarray(first, last)
      .every((cover) => cover === HIDDEN);
  };
  const tries = stretches.values().map((stretch) => enclosing(source, stretch, kind));
  return tries.find((edits) => hides(edits) && !uncovers(source, edits)) ?? [];
}

/** At most so many characters of a text. A secret is left out whole rather than cut off from its end. */
export function cutBeforeSecrets(source: string, most: number): string {
  const cut = secretsIn(source).find(({ from, to }) => from < most && to > most);
  return source.slice(0, cut?.from ?? most).toWellFormed();
}
