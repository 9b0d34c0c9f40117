/** What to put in place of a stretch of text. */
export interface Edit {
  from: number;
  to: number;
  insert: string;
}

/** A passage that players do not get. */
export interface Secret {
  /** `for` is meant for the players in `names`, a `redaction` leaves a bar, and `revealed` is `REVEALED` itself. */
  kind: 'gm' | 'redaction' | 'for' | 'revealed';
  /** `own` is any of the markers that the editor writes. The others are the ways of other programs and of writers. */
  mark: 'own' | 'element' | 'callout' | 'label' | 'heading' | 'column';
  /** Made of whole lines, rather than lying between markers. */
  block: boolean;
  names: string[];
  from: number;
  to: number;
  /** The text inside, without its markers. */
  inner: string;
  /** False when it hides the rest of the text for want of an end. */
  closed: boolean;
  /** What marks it, to follow "because": `it is in a “dm” callout`. */
  why: string;
  /** The change that reveals it, and leaves the secrets inside it secret. The cells of a column share one. */
  reveal: Edit;
}

/** Written after a label such as "GM notes", it stops the label from hiding anything. Players do not see it. */
export const REVEALED = '%%revealed%%';

/** What stands for each character of a secret, and of `REVEALED`. Neither is a letter, a space or a mark. */
export const [BLOT, REVEALED_BLOT] = ['\uf8f2', '\uf8f3'];

export function revealedAt(at: number): Edit {
  return { from: at, to: at, insert: REVEALED };
}

/**
 * One way of marking secrets. It searches `open`, which is `source` with the secrets found so far blotted out,
 * so that nothing inside one of those can start or end another.
 */
export type Mark = (open: string, source: string, found: Secret[]) => Secret[];

const NOBODY: string[] = [];

type Found = Pick<Secret, 'from' | 'to' | 'inner' | 'why' | 'reveal'> &
  Partial<Pick<Secret, 'block' | 'closed'>>;

export function gmOnly(
  mark: Secret['mark'],
  { block = false, closed = true, from, to, inner, why, reveal }: Found,
): Secret {
  return { kind: 'gm', mark, block, names: NOBODY, from, to, inner, closed, why, reveal };
}

/** The marks of the quotes and lists that a line is in. */
export const MARGIN = String.raw`[ \t>]{0,400}(?:(?:[-*+]|\d{1,9}[.)])[ \t][ \t>]{0,40}){0,20}`;

/** The end of a paragraph. */
export const BLANK = /\n[ \t>]*(?=\n|$)/g;

export function lineStart(text: string, at: number): number {
  return at > 0 ? text.lastIndexOf('\n', at - 1) + 1 : 0;
}

export function lineEnd(text: string, from: number): number {
  const end = text.indexOf('\n', from);
  return end < 0 ? text.length : end;
}

/** The outermost secrets that start where `opener` matches. `read` passes over a match that marks nothing. */
export function scan(
  open: string,
  opener: RegExp,
  read: (match: RegExpExecArray) => Secret | undefined,
): Secret[] {
  const secrets: Secret[] = [];
  opener.lastIndex = 0;
  for (let match = opener.exec(open); match; match = opener.exec(open)) {
    const secret = read(match);
    if (!secret) continue;
    secrets.push(secret);
    opener.lastIndex = secret.to;
  }
  return secrets;
}

/** The first match of a global pattern from a place on. */
export function nextMatch(text: string, pattern: RegExp, from: number): RegExpExecArray | null {
  pattern.lastIndex = from;
  return pattern.exec(text);
}
