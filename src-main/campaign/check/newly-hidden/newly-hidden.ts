import { hash } from 'node:crypto';
import type { Id } from '#shared/fields.ts';
import { edited } from '#shared/markdown/marking.ts';
import { passagesIn, revealing, type Passage } from '#shared/markdown/passages.ts';
import { withPlainLineEnds } from '#shared/markdown/secrets.ts';
import { Refusal, unlessRefused } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { tablesOf } from '#main/store/table.ts';
import { indexEveryName } from '../../search/indexing.ts';
import { dismiss, dismissedDoubts } from '../doubts/doubts.ts';
import { barredLinksIn } from './barred-links.ts';
import { placeOf, putText, textsIn, type Rows } from './texts.ts';

/** A stored passage that the first release left open, and that is hidden now. */
export interface NewlyHidden extends Pick<Passage, 'text' | 'why'> {
  key: string;
  recordId: Id;
  place: string;
  route: string | null;
}

interface Listed {
  key: string;
  recordId: Id;
  tableName: string;
}

/** Passages inside passages are surveyed this deep. */
const DEEPEST = 4;

/** The first release knew only Muster's own marks. Passages that are alike in one text have one key. */
function passagesOf(
  file: CampaignFile,
  id: Id,
  path: string[],
  source: string,
): (Omit<Passage, 'mark'> & { key: string })[] {
  return [...passagesIn(source).filter(({ mark }) => mark !== 'own'), ...barredLinksIn(file, source)]
    .sort((a, b) => a.reveal.from - b.reveal.from)
    .map((passage) => {
      const print = hash('sha256', JSON.stringify([path, passage.why, passage.text])).slice(0, 12);
      return { ...passage, key: `hidden/${id}/${print}` };
    });
}

/** It takes in the passages that revealing others would bring to light. */
function* survey(file: CampaignFile): Generator<Listed> {
  for (const rows of tablesOf(file))
    for (const row of rows.every(file))
      for (const { path, text } of textsIn(row)) {
        let source = withPlainLineEnds(text);
        for (let depth = 0; depth < DEEPEST; depth++) {
          const passages = passagesOf(file, row.id, path, source);
          if (passages.length === 0) break;
          for (const { key } of passages) yield { key, recordId: row.id, tableName: rows.name };
          source = edited(source, revealing(passages));
        }
      }
}

export function isUnsurveyed(file: CampaignFile): boolean {
  return file.get('SELECT 1 FROM _unsurveyed') !== undefined;
}

/** Notes what is newly hidden as an old campaign arrives, so that nothing written afterwards is taken for it. */
export function noteNewlyHidden(file: CampaignFile): void {
  file.run('DELETE FROM _unsurveyed');
  // An imported campaign is not indexed until its step ends, and links go by the index.
  indexEveryName(file);
  for (const { key, recordId, tableName } of survey(file))
    file.run('INSERT OR IGNORE INTO _newly_hidden VALUES (?, ?, ?)', key, recordId, tableName);
}

/** Those that are not settled. An old file that cannot be written to is surveyed each time, unless it is damaged. */
function waiting(file: CampaignFile): Listed[] {
  const listed = isUnsurveyed(file)
    ? (unlessRefused(() => [...survey(file)]) ?? [])
    : file.all<Listed>('SELECT * FROM _newly_hidden ORDER BY rowid');
  const settled = new Set(listed.length > 0 ? dismissedDoubts.get(file) : []);
  return listed.filter(({ key }) => !settled.has(key));
}

/** Each text of the listed records, with those of its passages that are listed. */
function* textsListed(
  file: CampaignFile,
  listed: Listed[],
): Generator<{
  rows: Rows;
  id: Id;
  path: string[];
  source: string;
  passages: ReturnType<typeof passagesOf>;
}> {
  const keys = new Set(listed.map(({ key }) => key));
  const tables = new Map(tablesOf(file).map((rows) => [rows.name, rows]));
  for (const [id, tableName] of new Map(listed.map(({ recordId, tableName }) => [recordId, tableName]))) {
    const rows = tables.get(tableName);
    for (const { path, text } of textsIn(rows?.live(file, id))) {
      const source = withPlainLineEnds(text);
      const passages = passagesOf(file, id, path, source).filter(({ key }) => keys.has(key));
      if (rows && passages.length > 0) yield { rows, id, path, source, passages };
    }
  }
}

export function newlyHiddenIn(file: CampaignFile): NewlyHidden[] {
  const found = [...textsListed(file, waiting(file))].flatMap(({ rows, id, passages }) => {
    const place = placeOf(file, rows, id);
    return passages.map(({ key, text, why }) => ({ key, recordId: id, ...place, text, why }));
  });
  return [...new Map(found.map((each) => [each.key, each])).values()];
}

export function revealNewlyHidden(file: CampaignFile, key: string): void {
  const [found] = textsListed(
    file,
    waiting(file).filter((each) => each.key === key),
  );
  if (!found) throw new Refusal('That passage has changed, or is settled already.');
  const { rows, id, path, source, passages } = found;
  putText(file, rows, id, path, edited(source, revealing(passages)));
  dismiss(file, [key]);
}
