import { secretsIn, secretsWithin, type Edit, type Secret } from './secrets.ts';

/** How well hidden each character of a text is. */
export type Cover = Uint8Array;
export const [OPEN, FOR_SOME, HIDDEN] = [0, 1, 2];

const LETTER = /[\p{L}\p{N}\p{Cs}]/u;

/** The editor asks about the same text several times for each key. */
let latest: { source: string; secrets: Secret[] } = { source: '', secrets: [] };

/** The outermost secrets, each block for some players followed by what it keeps even from them. */
export function allSecretsIn(source: string): Secret[] {
  if (source !== latest.source)
    latest = { source, secrets: secretsIn(source).flatMap((each) => [each, ...secretsWithin(source, each)]) };
  return latest.secrets;
}

export function coverOf(source: string): Cover {
  const cover = new Uint8Array(source.length).fill(OPEN);
  for (const { kind, from, to } of allSecretsIn(source))
    cover.fill(kind === 'for' ? FOR_SOME : HIDDEN, from, to);
  return cover;
}

/** Where each edit's text stands once they are all made. */
export function placed(edits: Edit[]): Edit[] {
  let shift = 0;
  return edits.map(({ from, to, insert }) => {
    const start = from + shift;
    shift += insert.length - (to - from);
    return { from: start, to: start + insert.length, insert };
  });
}

/** The same cover on the same characters after some edits. New text is open, unless it was only moved. */
export function carried(cover: Cover, source: string, edits: Edit[]): Cover {
  const places = placed(edits);
  const next = new Uint8Array(source.length + (places.at(-1)?.to ?? 0) - (edits.at(-1)?.to ?? 0)).fill(OPEN);
  const removed = new Map(
    edits.map(({ from, to }) => {
      const text = source.slice(from, to);
      return [text.trim(), to - text.trimStart().length];
    }),
  );
  next.set(cover.subarray(0, edits[0]?.from));
  for (const [at, { to, insert }] of places.entries()) {
    next.set(cover.subarray(edits[at]?.to, edits[at + 1]?.from), to);
    const origin = removed.get(insert.trim());
    if (origin !== undefined)
      next.set(cover.subarray(origin, origin + insert.trim().length), to - insert.trimStart().length);
  }
  return next;
}

/** Whether some player could read a letter or digit of a text that `wanted` keeps from them. */
export function fallsShort(source: string, wanted: Cover): boolean {
  const cover = coverOf(source);
  for (let at = 0; at < cover.length; at++)
    if ((cover[at] ?? OPEN) < (wanted[at] ?? OPEN) && LETTER.test(source.charAt(at))) return true;
  return false;
}
