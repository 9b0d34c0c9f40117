import { replaceSecrets, secretsIn, type Secret } from '#shared/markdown/secrets.ts';
import type { PersonDraft } from './draft.ts';

/**
 * Reads stat blocks without the callouts, sections and HTML that hide part of one, which would otherwise become
 * skills and gear on a sheet. Each goes to the notes of the block that it is in. Comments and labelled lines are
 * left to the reader, which keeps those as notes itself.
 */
export function keepingSecrets(
  text: string,
  read: (open: string) => PersonDraft[],
  holdsBlock: (secret: string) => boolean,
): PersonDraft[] {
  const isPart = ({ mark, kind, block, inner }: Secret): boolean =>
    mark !== 'label' && (mark !== 'own' || block || kind === 'redaction') && !holdsBlock(inner);
  const parts = secretsIn(text).filter(isPart);
  const drafts = read(
    replaceSecrets(
      text,
      ({ from, to }) => text.slice(from, to).replace(/.+/g, ''),
      () => parts,
    ),
  );
  let [line, counted, at] = [1, 0, 0];
  for (const { from, inner } of parts) {
    line += text.slice(counted, from).split('\n').length - 1;
    counted = from;
    while ((drafts[at + 1]?.line ?? Infinity) <= line) at++;
    drafts[at]?.kept.push(inner.trim());
  }
  return drafts;
}
