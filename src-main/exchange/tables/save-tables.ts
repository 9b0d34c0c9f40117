import { isDeepStrictEqual } from 'node:util';
import { onOffer } from '#shared/content/entry.ts';
import { randomTableSchema, type RandomTable } from '#shared/content/tables.ts';
import { PASTED, type Question } from '#shared/import.ts';
import { Refusal } from '#shared/refusal.ts';
import { formatRange } from '#shared/tables.ts';
import { newEntryId } from '#main/campaign/homebrew/homebrew.ts';
import { saveTable } from '#main/campaign/tables/tables.ts';
import { fingerprint } from '#main/print/printed.ts';
import { titleOf, type Found, type ImportJob, type Saved } from '../importer.ts';
import { summaryOf } from '../long-text.ts';
import { asMeant, diceFor } from './dice.ts';
import type { TableDraft } from './draft.ts';
import { keptId, Targets, withLinkedColumns } from './links.ts';
import { withMarkup } from './markup.ts';
import { detailsOf, misfitsOf } from './remarks.ts';
import { matchTables } from './same-table.ts';
import { remember, rememberedSources, sourceOf, type Remembered, type Source } from './sources.ts';

const USUAL_DICE = ['1d4', '1d6', '2d6', '3d6', 'd66', '1d8', '1d10', '1d12', '1d20', '1d100', '4dF'];
const MOST_DOUBTS = 10;

interface Importing {
  job: ImportJob;
  targets: Targets;
  sources: ReadonlyMap<string, Remembered>;
}

/** A draft, with what has been decided about it. */
interface Reading {
  draft: TableDraft;
  source: Source;
  /** For one whose source puts it in none. */
  group: string;
  dice: string;
  id: string;
}

function cannotRoll(code: string): string {
  return `Muster cannot roll ${code.slice(0, 60)}`;
}

function diceQuestion(draft: TableDraft, { path, name }: Source): Question {
  const answer = diceFor(draft.rows);
  const options = [...new Set([answer, ...USUAL_DICE])].map((each) => ({ id: each, name: each }));
  return { id: `${path}:dice:${name}`, topic: 'Dice', label: 'Dice', options, answer };
}

function namesakeQuestion({ path, name }: Source): Question {
  const options = [
    { id: 'add', name: 'Keep both' },
    { id: 'replace', name: 'Replace the other' },
  ];
  return { id: `${path}:namesake:${name}`, topic: 'Tables', label: 'Same name', options, answer: 'add' };
}

function saveReading(
  { job, targets, sources }: Importing,
  reading: Reading,
  old: RandomTable | undefined,
): Saved {
  const { file, hiding } = job;
  const { draft, source, id } = reading;
  const { dice, rows: meant } = asMeant(reading.dice, draft.rows);
  const doubts = new Set(draft.doubts);
  const rows = meant.map((each, at) => {
    const { links, unread, ...row } = withMarkup(each, draft.path);
    for (const code of unread)
      doubts.add(`Row ${formatRange(row)}: ${cannotRoll(code)}, so it stays as text.`);
    const next = links.map((link) => {
      const target = targets.find(link, draft.path);
      if (!targets.has(target.id)) doubts.add(`It leads to ${link.name}, which is not in the campaign.`);
      else if (link.column && !targets.hasColumn(link))
        doubts.add(
          `Row ${formatRange(row)} asks ${target.name} for “${link.column}”, and is given a whole row.`,
        );
      return { tableId: target.id, name: target.name, times: link.times };
    });
    return { ...row, text: hiding.screen(row.text), id: at + 1, next };
  });
  const about = summaryOf(job, source.name, [draft.description ?? '', ...draft.kept], draft.unknown);
  const now: Remembered = {
    ...source,
    fingerprint: fingerprint([dice, rows, about, source.name, source.group]),
  };
  const then = old && sources.get(old.id);
  // What the GM has changed since stays, unless the file has changed it too.
  const chosen = (field: 'name' | 'group'): string =>
    old && (then ? then[field] === source[field] : field === 'group' && old.group)
      ? old[field]
      : source[field];
  const changed = (): RandomTable => {
    const summary = about || old?.summary;
    const group = chosen('group') || old?.group || reading.group;
    return saveTable(
      file,
      randomTableSchema.parse({
        ...old,
        id,
        name: hiding.screen(chosen('name')),
        dice,
        rows,
        summary,
        group,
      }),
    );
  };
  const table = old && then?.fingerprint === now.fingerprint ? old : changed();
  if (!isDeepStrictEqual(then, now)) remember(file, table, now);
  if (source.mark) targets.welcome(file, table, source.mark);
  return {
    route: `/tables/${id}`,
    outcome: !old ? 'added' : isDeepStrictEqual(old, table) ? 'unchanged' : 'updated',
    details: detailsOf(table),
    remarks: [
      ...(draft.dice
        ? []
        : [
            `${draft.unrollable ? cannotRoll(draft.unrollable) : 'It names no dice'}, so it is rolled on ${dice}.`,
          ]),
      ...misfitsOf(table),
      ...[...doubts].slice(0, MOST_DOUBTS),
    ],
    kept: draft.kept,
  };
}

export function foundTables(read: TableDraft[], job: ImportJob): Found[] {
  if (read.length === 0) return [];
  const live = onOffer(job.rules.content.tables);
  const sources = rememberedSources(job.file);
  const targets = new Targets(live, sources);
  const drafts = withLinkedColumns(read, (mark) => targets.isWanted(mark));
  const matches = matchTables(
    drafts,
    live.filter(({ homebrew }) => homebrew),
    sources,
  );

  return drafts.map((draft, at) => {
    const source = sourceOf(draft);
    const { same, namesake } = matches[at] ?? {};
    const rolledOn = draft.dice ? undefined : job.answered(diceQuestion(draft, source));
    const beside = namesake && job.answered(namesakeQuestion(source));
    const before = beside?.answer === 'replace' ? namesake : same;
    // Its file's name tells it from its namesake, if no heading does. A paste has none.
    const group = namesake && !before && draft.path !== PASTED ? titleOf(draft.path).slice(0, 200) : '';
    const reading: Reading = { draft, source, group, dice: rolledOn?.answer ?? draft.dice ?? '', id: '' };
    return {
      path: draft.path,
      line: draft.line,
      name: source.name,
      noun: 'Table',
      questions: [rolledOn, beside].filter((question) => question !== undefined),
      prepare(update) {
        if (draft.problem) throw new Refusal(draft.problem);
        const own = keptId(source.mark);
        reading.id = update && before ? before.id : own && !targets.has(own) ? own : newEntryId(job.file);
        targets.add({ id: reading.id, name: source.name }, source);
      },
      save: (update) => saveReading({ job, targets, sources }, reading, update ? before : undefined),
    };
  });
}
