import { linksIn, written } from '#shared/markdown/links.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import type { Passage } from '#shared/markdown/passages.ts';
import { secretsIn, secretsWithin } from '#shared/markdown/secrets.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { linkFor } from '../../audience/links.ts';

/**
 * The links with words of their own, which the first release always showed, that are bars now. Revealing one sets its
 * words free, and keeps the link beside them for the GM.
 */
export function barredLinksIn(file: CampaignFile, source: string): Omit<Passage, 'mark'>[] {
  if (!source.includes('[')) return [];
  const barred = linksIn(source).filter(
    (link) =>
      link.label &&
      linkFor(file, 'party', { ...link, label: withoutSecrets(link.label) })?.type === 'redaction',
  );
  if (barred.length === 0) return [];
  const hidden = new Uint8Array(source.length);
  for (const secret of secretsIn(source))
    for (const { kind, from, to } of [secret, ...secretsWithin(source, secret)])
      if (kind === 'gm' || kind === 'redaction') hidden.fill(1, from, to);
  return barred
    .filter(({ from }) => !hidden[from])
    .map((link) => ({
      text: link.label ?? '',
      why: 'it is a link whose words name something hidden',
      reveal: {
        from: link.from,
        to: link.to,
        insert: `${link.label}%%${written({ ...link, label: null }, link)}%%`,
      },
    }));
}
