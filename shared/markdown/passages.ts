import { allSecretsIn } from './cover.ts';
import { REVEALED, type Edit, type Secret } from './marks/secret.ts';

/** Hidden text that is revealed in one step: a secret, or all the cells of a column. */
export interface Passage extends Pick<Secret, 'mark' | 'why'> {
  text: string;
  reveal: Edit;
}

/** In order, for a text whose lines end in `\n`. Those inside a block for some players follow that block. */
export function passagesIn(source: string): Passage[] {
  const secrets = allSecretsIn(source).filter(({ kind }) => kind !== 'revealed');
  const passages = new Map<number, Passage>();
  for (const { mark, why, inner, reveal } of secrets) {
    const column = passages.get(reveal.from);
    if (column) column.text += ` · ${inner}`;
    else passages.set(reveal.from, { mark, why, reveal, text: inner.replaceAll(REVEALED, '').trim() });
  }
  return [...passages.values()].sort((a, b) => a.reveal.from - b.reveal.from);
}

/** The edits that reveal some of a text's passages. One that lies in the stretch of an earlier one stays hidden. */
export function revealing(passages: Pick<Passage, 'reveal'>[]): Edit[] {
  const edits: Edit[] = [];
  for (const { reveal } of passages) if (reveal.from >= (edits.at(-1)?.to ?? 0)) edits.push(reveal);
  return edits;
}
