import type { Id } from '#shared/fields.ts';
import { sumOf } from '#shared/numbers.ts';
import { eachOf, type Work } from '#shared/work.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { tablesOf } from '#main/store/table.ts';
import { characters } from '../characters/characters.ts';
import { sheetOf } from '../characters/person.ts';
import { balanceOf, ledger } from '../ledger/ledger.ts';

export interface Findings {
  records: number;
  balances: number;
  /** A sentence each. */
  problems: string[];
}

function messageOf(work: () => unknown): string[] {
  try {
    work();
    return [];
  } catch (error) {
    return [error instanceof Error ? error.message : String(error)];
  }
}

function damagedPages(file: CampaignFile): string[] {
  return file
    .all<{ integrity_check: string }>('PRAGMA main.integrity_check(20)')
    .filter(({ integrity_check }) => integrity_check !== 'ok')
    .map(({ integrity_check }) => `The file is damaged: ${integrity_check.replace(/\s+/g, ' ')}.`);
}

/** One sequence numbers every record, so a whole-number column ending in Id must hold one of these ids, or the party's 0. */
function looseEnds(file: CampaignFile, known: Set<Id>): string[] {
  const references = `SELECT name FROM pragma_table_info(?) WHERE type = 'INTEGER' AND name GLOB '*Id'`;
  return tablesOf(file).flatMap(({ name: table, noun }) =>
    file.all<{ name: string }>(references, table).flatMap(({ name: column }) =>
      file
        .all<{ id: Id; target: Id }>(`SELECT id, ${column} AS target FROM ${table} WHERE ${column} <> 0`)
        .filter(({ target }) => !known.has(target))
        .map(({ id, target }) => `A ${noun} (record ${id}) refers to record ${target}, which is missing.`),
    ),
  );
}

/** Adds up the rows themselves, to compare with the balances on screen, which come from an index. */
function recomputeBalances(file: CampaignFile): { balances: number; problems: string[] } {
  const rows = ledger.all(file);
  const byId = new Map(rows.map((row) => [row.id, row]));
  const accountOf = ({ holderId, currency }: (typeof rows)[number]) =>
    `the ${currency} of holder ${holderId}`;
  const accounts = Map.groupBy(rows, accountOf);
  const problems = [...accounts].flatMap(([account, entries]) => {
    const sum = sumOf(entries, ({ amount }) => amount);
    const shown = entries[0] && balanceOf(file, entries[0].holderId, entries[0].currency);
    return sum === shown ? [] : [`The rows for ${account} come to ${sum}, but its balance is ${shown}.`];
  });
  for (const row of rows) {
    const cited = row.citesId === null ? undefined : byId.get(row.citesId);
    if (cited && accountOf(cited) !== accountOf(row)) {
      problems.push(`Ledger row ${row.id} amends row ${cited.id}, which belongs to another balance.`);
    }
  }
  return { balances: accounts.size, problems };
}

/** Each stage relies on the one before, so the first that finds anything is the last to run. */
export function* checkCampaign(file: CampaignFile): Work<Findings> {
  yield { doing: 'Checking the file' };
  const pages = damagedPages(file);
  if (pages.length > 0) return { records: 0, balances: 0, problems: pages };

  const stored = tablesOf(file).flatMap((rows) =>
    file.all<{ id: Id }>(`SELECT id FROM ${rows.name}`).map(({ id }) => ({ rows, id })),
  );
  const records = stored.length;
  const unreadable = (yield* eachOf('Checking the records', stored, ({ rows, id }) =>
    messageOf(() => rows.find(file, id)),
  )).flat();
  if (unreadable.length > 0) return { records, balances: 0, problems: unreadable };

  const { balances, problems } = recomputeBalances(file);
  const sheets = yield* eachOf('Checking the sheets', characters.all(file), (character) =>
    messageOf(() => sheetOf(file, character)).map(
      (why) => `${character.name}’s sheet cannot be worked out: ${why}`,
    ),
  );
  const known = new Set(stored.map(({ id }) => id));
  return { records, balances, problems: [...looseEnds(file, known), ...problems, ...sheets.flat()] };
}
