import type { RandomTable } from '#shared/content/tables.ts';
import { foldName } from '#shared/names.ts';
import { saveTable } from '#main/campaign/tables/tables.ts';
import { homebrewEntries } from '#main/campaign/homebrew/homebrew.ts';
import { fingerprint } from '#main/print/printed.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { plainName, titleOf } from '../importer.ts';
import type { Link, TableDraft } from './draft.ts';
import { withMarkup } from './markup.ts';
import type { Source } from './sources.ts';

/** A Foundry table keeps its id, so that a link to it holds whichever of the two is imported first. */
export function keptId(mark: string | undefined): string | undefined {
  return mark && /^[a-z\d]{16}$/i.test(mark) ? `foundry-${mark}` : undefined;
}

/** What a link holds until the table with this mark is imported. */
function awaitedId(mark: string): string {
  return keptId(mark) ?? `awaited-${fingerprint(mark)}`;
}

function columnMark(mark: string, heading: string): string {
  return `${mark}|${foldName(heading)}`;
}

/** The drafts, and a table of its own for each column that a link asks for. */
export function withLinkedColumns(drafts: TableDraft[], isAwaited: (mark: string) => boolean): TableDraft[] {
  const links = drafts.flatMap(({ rows, path }) => rows.flatMap((row) => withMarkup(row, path).links));
  const asked = new Set(links.map(({ sourceId = '', column = '' }) => columnMark(sourceId, column)));
  return drafts.flatMap((draft) => [
    draft,
    ...(draft.columns ?? []).flatMap(({ heading, rows }) => {
      const sourceId = columnMark(draft.sourceId ?? '', heading);
      const wanted = draft.sourceId && (asked.has(sourceId) || isAwaited(sourceId));
      return wanted
        ? [{ ...draft, variant: heading, sourceId, rows, columns: [], kept: [], doubts: [] }]
        : [];
    }),
  ]);
}

interface Target {
  id: string;
  name: string;
}

/** The tables that links can lead to: the campaign's, and those of this import. */
export class Targets {
  readonly #byMark = new Map<string, Target>();
  readonly #byName = new Map<string, Target>();
  /** By a name's words, and then by the name. */
  readonly #byWords = new Map<string, Map<string, Target>>();
  readonly #byId: Map<string, Target>;
  readonly #awaited: Set<string>;

  constructor(tables: RandomTable[], sources: ReadonlyMap<string, Source>) {
    this.#byId = new Map(tables.map((table) => [table.id, table]));
    this.#awaited = new Set(
      tables.flatMap(({ rows }) => rows.flatMap(({ next }) => next.map(({ tableId }) => tableId))),
    );
    for (const table of tables) this.add(table, sources.get(table.id));
  }

  add(target: Target, source: Source | undefined): void {
    this.#byId.set(target.id, target);
    this.#file('', target.name, target);
    if (!source) return;
    this.#file(`${source.path}/`, target.name, target);
    this.#file('/', titleOf(source.path), target);
    if (source.mark) this.#byMark.set(source.mark, target);
  }

  #file(scope: string, name: string, target: Target): void {
    const words = scope + plainName(name);
    this.#byName.set(scope + foldName(name), target);
    this.#byWords.set(
      words,
      (this.#byWords.get(words) ?? new Map<string, Target>()).set(foldName(name), target),
    );
  }

  #called(name: string, path: string): Target | undefined {
    const scopes = [`${path}/`, '', '/'];
    const exact = scopes.map((scope) => this.#byName.get(scope + foldName(name))).find(Boolean);
    const alike = scopes.map((scope) => this.#byWords.get(scope + plainName(name))).find(Boolean);
    return exact ?? (alike?.size === 1 ? alike.values().next().value : undefined);
  }

  has(id: string): boolean {
    return this.#byId.has(id);
  }

  hasColumn({ sourceId = '', column = '' }: Link): boolean {
    return this.#byMark.has(columnMark(sourceId, column));
  }

  /** Whether a table in the campaign leads to this mark, or has it. */
  isWanted(mark: string): boolean {
    return this.#awaited.has(awaitedId(mark)) || this.#byMark.has(mark);
  }

  /** Where a link in the file at `path` leads. By name, a table of the same file comes first. */
  find({ name, sourceId = '', column }: Link, path: string): Target {
    const mark = column ? columnMark(sourceId, column) : sourceId;
    return (
      this.#byMark.get(mark) ??
      this.#byMark.get(sourceId) ??
      this.#byId.get(keptId(sourceId) ?? '') ??
      this.#called(name, path) ?? { id: mark ? awaitedId(mark) : 'missing', name: name.slice(0, 200) }
    );
  }

  /** Points the links that were waiting for a table at it, now that it has come. */
  welcome(file: CampaignFile, { id, name }: RandomTable, mark: string): void {
    const awaited = awaitedId(mark);
    if (awaited === id || !this.#awaited.delete(awaited)) return;
    for (const table of homebrewEntries(file, 'tables')) {
      const waiting = table.rows.flatMap(({ next }) => next).filter(({ tableId }) => tableId === awaited);
      for (const link of waiting) Object.assign(link, { tableId: id, name });
      if (waiting.length > 0) saveTable(file, table);
    }
  }
}
