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
  /** The record's own name before. */
  was: string;
  /** They gave an alias, which stays as their wording: the name that replaces it may be the secret. */
  keepsWording: boolean;
}

function turned(
  link: Link,
  { meant, target, from, to, was, keepsWording }: Turn,
  mayBeRead: boolean,
): string {
  const isRenamed = nameKey(from) !== nameKey(to);
  const wording = keepsWording ? linkName(from) : link.label && linkName(to);
  const next = {
    ...link,
    target,
    label: isRenamed ? (ownLabel(link, { name: from }) ?? wording) : link.label,
  };
  if (link.spelling === 'definition')
    return written({ ...link, target: target.replace(/#|$/, '.md$&') }, link);
  const losesBar =
    mayBeRead &&
    !meant.isKnownTo('party') &&
    saysName(link, [from, was]) &&
    !saysName(next, [to, meant.ref.name]);
  return losesBar ? `{{${written(next, link)}}}` : written(next, link);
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
    rows.rewrite(file, id, Object.fromEntries(fields));
  }
  for (const { table, targets } of file.remember(linkingTables)) {
    if (!targets.some((target) => turns.has(target))) continue;
    const rows = table.rows.map((row) => ({ ...row, text: rewritten(row.text, false) }));
    saveEntry(file, 'tables', { ...table, rows });
  }
}
