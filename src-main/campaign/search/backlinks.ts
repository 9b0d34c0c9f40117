import type { Id } from '#shared/fields.ts';
import { linksIn } from '#shared/markdown/links.ts';
import { linkWording } from '#shared/markdown/wiki-links.ts';
import type { RecordKey } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { excerptOf } from './excerpt.ts';
import type { Hit } from './find.ts';
import { findRecord, isSame, keysOf, resolveLink } from './resolve.ts';
import { linkingTables, linksNaming } from './table-links.ts';
import { wordsOf } from './words.ts';

/** The records that hold a link written this way, the newest first. */
export function sourcesOf(file: CampaignFile, target: string): { kind: string; id: Id }[] {
  return file.all(
    'SELECT kind, id FROM _links JOIN _records ON id = sourceId WHERE folded = ? AND target = ? ORDER BY sourceId DESC',
    keysOf(target)[0] ?? '',
    target,
  );
}

/** Where a record is mentioned, for the GM: no player-facing output lists links. */
export function backlinksOf(
  file: CampaignFile,
  key: RecordKey,
  limit: number,
): { hits: Hit[]; more: boolean } {
  const targets = linksNaming(file, findRecord(file, key)?.names ?? []).filter((target) =>
    isSame(resolveLink(file, target)?.ref, key),
  );
  const sources = new Map(
    targets.flatMap((target) => sourcesOf(file, target)).map((source) => [source.id, source]),
  );
  const tables = file
    .remember(linkingTables)
    .filter((each) => each.targets.some((target) => targets.includes(target)))
    .map(({ table }) => ({ kind: 'table', id: table.id }));
  const hits: Hit[] = [];
  for (const source of [...tables, ...[...sources.values()].sort((a, b) => b.id - a.id)]) {
    const record = findRecord(file, source);
    if (!record || record.deleted || isSame(source, key)) continue;
    if (hits.length === limit) return { hits, more: true };
    const texts = [...Object.values(record.prose), ...(source.kind === 'table' ? record.words : [])];
    const link = texts.flatMap(linksIn).find(({ target }) => targets.includes(target));
    const wording = link ? linkWording(link) : '';
    hits.push({ ...record.ref, excerpt: excerptOf(texts, wordsOf(wording)) });
  }
  return { hits, more: false };
}
