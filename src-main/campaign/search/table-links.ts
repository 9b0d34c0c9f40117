import type { RandomTable } from '#shared/content/tables.ts';
import { linksIn } from '#shared/markdown/links.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { rulesOf } from '../ruleset.ts';
import { targetsNaming } from './indexing.ts';
import { keysOf, nameKey } from './resolve.ts';

/** The GM's tables that hold links. They are entries rather than rows, so the index lacks them. */
export function linkingTables(file: CampaignFile): { table: RandomTable; targets: string[] }[] {
  return [...rulesOf(file).content.tables.values()]
    .filter((table) => table.homebrew)
    .map((table) => ({
      table,
      targets: table.rows.flatMap(({ text }) => linksIn(text)).map(({ target }) => target),
    }))
    .filter(({ targets }) => targets.length > 0);
}

/** Each way in which a record or a table links to one of these names. */
export function linksNaming(file: CampaignFile, names: string[]): string[] {
  if (names.length === 0) return [];
  const keys = new Set(names.map(nameKey));
  const inTables = file.remember(linkingTables).flatMap(({ targets }) => targets);
  const naming = [...new Set(inTables)].filter((target) => keysOf(target).some((key) => keys.has(key)));
  return [...new Set([...targetsNaming(file, names), ...naming])];
}
