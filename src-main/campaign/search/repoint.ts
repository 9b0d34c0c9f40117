import { replaceLinks, written, type Link } from '#shared/markdown/links.ts';
import { linkName } from '#shared/markdown/wiki-links.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { ownLabel, saysName } from '../audience/links.ts';
import { saveEntry } from '../homebrew/homebrew.ts';
import { sourcesOf } from './backlinks.ts';
import type { Findable } from './kind.ts';
import { rowKinds } from './kinds.ts';
import { nameKey } from './resolve.ts';
import { linkingTables } from './table-links.ts';

/** How the links that are written one way must be written from now on. */
export interface Turn {
  meant: Findable;
  target: string;
  /** The name that they gave, and the name that they now give. */
  from: string;
  to: string;
  /** The record's names before. */
  was: string[];
  /** They gave an alias, which stays as their wording: the name that replaces it may be the secret. */
  keepsWording: boolean;
}

function turned(
  link: Link,
  { meant, target, from, to, was, keepsWording }: Turn,
  mayBeRead: boolean,
): string | null {
  const isRenamed = nameKey(from) !== nameKey(to);
  const wording = keepsWording ? linkName(from) : link.label && linkName(to);
  const next = {
    ...link,
    target,
    label: isRenamed ? (ownLabel(link, { name: from }) ?? wording) : link.label,
  };
  const holds = target === link.target;
  if (link.spelling === 'definition')
    return holds ? null : written({ ...link, target: target.replace(/#|$/, '.md$&') }, link);
  const losesBar =
    mayBeRead &&
    !meant.isKnownTo('party') &&
    saysName(link, [from, ...was]) &&
    !saysName(next, [meant.ref.name, ...meant.names]);
  if (losesBar) return `{{${written(next, link)}}}`;
  return holds ? null : written(next, link);
}

/** All at once, because one link's new target may be another's old one. */
export function repoint(file: CampaignFile, turns: Map<string, Turn>): void {
  const rewritten = (text: string, mayBeRead: boolean): string =>
    replaceLinks(text, (link) => {
      const turn = turns.get(link.target);
      return turn ? turned(link, turn, mayBeRead) : null;
    });
  const sources = [...turns.keys()].flatMap((target) => sourcesOf(file, target));
  for (const [id, kind] of new Map(sources.map(({ id, kind }) => [id, kind]))) {
    const rows = rowKinds.find((each) => each.kind === kind);
    const source = rows?.find(file, id);
    if (!rows || !source) continue;
    const mayBeRead = source.isHandedOver || source.isKnownTo('party');
    const fields = Object.entries(source.prose).map(
      ([field, text]) => [field, rewritten(text, mayBeRead)] as const,
    );
    if (fields.some(([field, text]) => text !== source.prose[field]))
      rows.rewrite(file, id, Object.fromEntries(fields));
  }
  for (const { table, targets } of file.remember(linkingTables)) {
    if (!targets.some((target) => turns.has(target))) continue;
    const rows = table.rows.map((row) => ({ ...row, text: rewritten(row.text, false) }));
    if (rows.some(({ text }, at) => text !== table.rows[at]?.text))
      saveEntry(file, 'tables', { ...table, rows });
  }
}
