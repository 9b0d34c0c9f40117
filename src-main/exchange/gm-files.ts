import type { ImportKind } from '#shared/import.ts';
import { Refusal } from '#shared/refusal.ts';
import { eachOf, waitFor, type Work } from '#shared/work.ts';
import { foundAwards } from './awards/past-awards.ts';
import { itemColumns, readPriceList } from './equipment/price-list.ts';
import { FOUNDRY_FILE } from './foundry/documents.ts';
import { readFoundry } from './foundry/import-foundry.ts';
import { foundIn, type Haul } from './haul.ts';
import { textOf, type Found, type ImportJob, type SourceFile } from './importer.ts';
import { leftOver } from './long-text.ts';
import { importNotes, NOTE_FILE } from './notes/import-notes.ts';
import { PICTURE_FILE } from './notes/picture-references.ts';
import { readRoster, rosterColumns } from './people/roster.ts';
import { readStatBlocks } from './people/stat-block.ts';
import { kindOfGrid, kindOfText } from './recognise.ts';
import { gridOfText, gridsOf, SHEET_FILE, type Grid } from './sheets/grid.ts';
import { listsIn } from './sheets/lists.ts';
import { tablesInGrid } from './tables/from-cells.ts';
import { tablesInText } from './tables/from-text.ts';

const UNREADABLE = /\.(pdf|docx?|odt|ods|xls|rtf|zip|muster)$/i;
const ADVICE =
  'Muster imports text, Markdown, CSV, xlsx and Foundry files. From any other, copy the text and paste it.';

const NOTHING: Partial<Record<ImportKind, string>> = {
  characters:
    'no stat block with two or more attributes such as "Agility 3D", no roster with names and no Foundry actor',
  equipment: 'no items under a column of names, and no Foundry item',
  tables: 'no table with rows such as "1-2 Bandits"',
  awards: 'no awards under a column of amounts',
};

function whyNothing({ path, bytes }: SourceFile, kind: ImportKind | undefined): string {
  if (bytes.length === 0) return `${path} is empty.`;
  return kind
    ? `${path} has ${NOTHING[kind]}.`
    : `Muster cannot tell what ${path} holds. Say what to import it as (on the command line, --as characters, equipment, tables, awards, notes or handouts).`;
}

/** Each reader gives the records that are ready at once, and leaves the others in the haul. */
function readGrid(grid: Grid, kind: ImportKind | undefined, job: ImportJob, haul: Haul): Found[] {
  if (kind === 'awards') return foundAwards([grid], job);
  if (kind === 'tables') for (const table of tablesInGrid(grid, true)) haul.tables.push(table);
  if (kind !== 'characters' && kind !== 'equipment') return [];
  const lists = listsIn(grid, [...itemColumns(job.rules), ...rosterColumns(job.rules)]);
  return lists.flatMap((list) => {
    const seen = lists.length > 1 ? (kindOfGrid(list, job) ?? job.as) : kind;
    if ((seen === 'characters' || seen === 'equipment') && seen === (job.as ?? seen))
      return readList(list, seen, job, haul);
    job.passOver(`Nothing is imported from ${list.path}.`);
    return [];
  });
}

function readList(grid: Grid, kind: 'characters' | 'equipment', job: ImportJob, haul: Haul): Found[] {
  const read = {
    people: [],
    items: [],
    ...(kind === 'characters' ? readRoster(grid, job) : readPriceList(grid, job)),
  };
  haul.people = haul.people.concat(read.people);
  haul.items = haul.items.concat(read.items);
  return read.people.length + read.items.length > 0 ? leftOver(job, grid.path, read.leftOver) : [];
}

function readText(path: string, text: string, kind: ImportKind, job: ImportJob, haul: Haul): Found[] {
  const { people = [], strangers = [] } = kind === 'characters' ? readStatBlocks(path, text, job) : {};
  const tables = kind === 'tables' ? tablesInText(path, text, job.as === 'tables').tables : [];
  const grid = people.length + tables.length === 0 ? gridOfText(path, text) : undefined;
  const isSheet = grid && (kind === 'equipment' || kind === 'awards' || kindOfGrid(grid, job) === kind);
  if (isSheet) return readGrid(grid, kind, job, haul);
  for (const person of people) haul.people.push(person);
  for (const table of tables) haul.tables.push(table);
  return leftOver(
    job,
    path,
    strangers.map((stranger) => stranger.text),
    strangers.map(
      ({ name }) => `“${name}” has no stat block that Muster can read, and is kept here as text.`,
    ),
  );
}

function isFoundry(source: SourceFile): boolean {
  const opening = new TextDecoder().decode(source.bytes.subarray(0, 2000));
  const pasted =
    /^\s*(\[\s*)?\{\s*"/.test(opening) ||
    (/^name: /m.test(opening) && /^(system|data|results):\s*$/m.test(opening));
  return FOUNDRY_FILE.test(source.path) || (pasted && !/\.md$/i.test(source.path));
}

/** What each text file is. Where most are notes they are a vault, and all stay notes so that their links hold. */
function* kindsOfTexts(texts: SourceFile[], job: ImportJob): Work<Map<SourceFile, ImportKind>> {
  const kinds = new Map(
    yield* eachOf(
      'Recognising the files',
      texts,
      (source) => [source, job.as ?? kindOfText(source.path, textOf(source), job)] as const,
    ),
  );
  const vault = [...kinds.values()].filter((kind) => kind === 'notes').length * 2 > texts.length;
  for (const source of vault ? texts : [])
    if (source.inFolder && NOTE_FILE.test(source.path)) kinds.set(source, 'notes');
  return kinds;
}

/** The files that GMs have from elsewhere: books, spreadsheets, Foundry and Obsidian. */
export function* importGmFiles(files: SourceFile[], job: ImportJob): Work<Found[]> {
  if (job.as === 'notes' || job.as === 'handouts') {
    const others = files.filter(({ path }) => !NOTE_FILE.test(path) && !PICTURE_FILE.test(path));
    for (const { path } of others)
      job.passOver(`${path} is not Markdown or plain text, and is not imported.`);
    return yield* importNotes(files, job);
  }
  const sources = files.filter(({ path }) => !PICTURE_FILE.test(path));
  const odd =
    sources.find(({ path }) => UNREADABLE.test(path)) ?? (sources.length === 0 ? files[0] : undefined);
  if (odd) throw new Refusal(`${odd.path} cannot be imported. ${ADVICE}`);
  const kinds = yield* kindsOfTexts(
    sources.filter((source) => !SHEET_FILE.test(source.path) && !isFoundry(source)),
    job,
  );
  const haul: Haul = { people: [], items: [], tables: [], vehicles: [], features: [] };
  const ready: Found[][] = [];
  const size = (): number =>
    Object.values(haul).reduce((sum: number, list: unknown[]) => sum + list.length, 0);
  const notes = sources.filter((source) => kinds.get(source) === 'notes' && NOTE_FILE.test(source.path));
  const isNote = new Set(notes);

  for (const source of sources.filter((each) => !isNote.has(each))) {
    const { path } = source;
    yield { doing: 'Reading the files' };
    const [kind, before] = [kinds.get(source), size()];
    let found: Found[] = [];
    let seemed: ImportKind | undefined;
    if (kind) found = readText(path, textOf(source), kind, job, haul);
    else if (!SHEET_FILE.test(path)) readFoundry(source, job, haul);
    else {
      const grids = yield* waitFor(gridsOf(source));
      for (const grid of grids) {
        // Of a workbook's sheets, those that plainly hold something else are left alone.
        const seen = job.as && grids.length === 1 ? job.as : kindOfGrid(grid, job);
        seemed ??= seen;
        const [had, wanted] = [size(), !job.as || !seen || seen === job.as];
        const more = wanted ? readGrid(grid, job.as ?? seen, job, haul) : [];
        if (grids.length > 1 && size() === had && more.length === 0)
          job.passOver(`Nothing is imported from ${grid.path}.`);
        found = found.concat(more);
      }
    }
    ready.push(found);
    if (size() > before || found.length > 0) continue;
    const sentence = whyNothing(source, job.as ?? seemed);
    if (!source.inFolder) throw new Refusal(sentence);
    job.passOver(sentence);
  }
  const pictures = files.filter(({ path }) => PICTURE_FILE.test(path));
  return [
    foundIn(haul, job),
    ready.flat(),
    notes.length > 0 ? yield* importNotes([...notes, ...pictures], job) : [],
  ].flat();
}
