import { isDeepStrictEqual } from 'node:util';
import { onOffer } from '#shared/content/entry.ts';
import { randomTableSchema, type RandomTable } from '#shared/content/tables.ts';
import { parseFormula } from '#shared/dice/formula.ts';
import { Refusal, unlessRefused } from '#shared/refusal.ts';
import { formatRange } from '#shared/tables.ts';
import { counted } from '#shared/wording.ts';
import { newEntryId } from '#main/campaign/homebrew/homebrew.ts';
import { AS_WRITTEN, saveTable } from '#main/campaign/tables/tables.ts';
import { findingsOf } from '#main/rules/tables/review.ts';
import { situationOf } from '#main/rules/tables/situation.ts';
import { namesakes, plainName, titleOf, type Found, type ImportJob } from '../importer.ts';
import { summaryOf } from '../long-text.ts';
import type { Link, RowDraft, TableDraft } from './draft.ts';

const SHOWN_ROWS = 30;

/** The dice that give the rows' totals. */
function diceFor(rows: RowDraft[]): string {
  const ends = rows.flatMap(({ low, high }) => [low, high]).filter((end) => end !== null);
  const [min, max] = [
    ends.reduce((a, b) => Math.min(a, b), Infinity),
    ends.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  if (min === 11 && max === 66 && ends.every((end) => /^[1-6]{2}$/.test(String(end)))) return 'd66';
  if (min > 1 && min <= 10 && [4, 6, 8, 10, 12, 20].includes(max / min)) return `${min}d${max / min}`;
  if (rows[0]?.low === null && rows.at(-1)?.high === null && min > 1 && max > 6 && max <= 12) return '2d6';
  if (min < 1) return `1d${max - min + 1}-${1 - min}`;
  // A plain "1d66" would be read as two digits.
  return max === 66 || max === 666 ? `1d${max + 1}` : `1d${Math.max(max, 1)}`;
}

/** `[[1d3]]` is rolled where it stands, and a link to another table leads on to it. */
function withMarkup({ text, links = [], ...row }: RowDraft): RowDraft & { links: Link[] } {
  const found = [...links];
  const linked = (name: string, sourceId?: string): string => (found.push({ name, sourceId }), name);
  const plain = text
    .replace(
      /\[\[(?:\/\w{1,12} )?([^[\]#]{1,60})(?:#[^[\]]{0,80})?\]\](?:\{[^{}]{0,100}\})?|`dice: ?([^`]{1,60})`/g,
      (whole, inline?: string, coded?: string) => {
        const code = (inline ?? coded ?? '').trim();
        return /d/i.test(code) && unlessRefused(() => parseFormula(code)) ? `{${code}}` : whole;
      },
    )
    .replace(
      /@(\w{1,20})\[([^[\]]{1,200})\](?:\{([^{}]{1,200})\})?/g,
      (_, kind: string, target: string, label?: string) => {
        const id = target.split('.').at(-1) ?? '';
        return `${kind}.${target}`.includes('RollTable') ? linked(label ?? id, id) : (label ?? id);
      },
    )
    .replace(/\[([^[\]]{1,200})\]\((?:datasworn:)?oracle_rollable:[^()]{1,200}\)/g, (_, label: string) =>
      linked(label),
    );
  return { ...row, text: plain, links: found.slice(0, 20) };
}

/** A Foundry table keeps its id, so that a link to it holds whichever of the two is imported first. */
function keptId(sourceId: string | undefined): string | undefined {
  return sourceId && /^[a-z\d]{16}$/i.test(sourceId) ? `foundry-${sourceId}` : undefined;
}

/** One of the GM's tables with the same name and group is the same table. */
export function foundTables(drafts: TableDraft[], { file, rules, answered }: ImportJob): Found[] {
  const { tables } = rules.content;
  const live = onOffer(tables);
  const existing = namesakes(
    live.filter(({ homebrew }) => homebrew),
    ({ name }) => name,
  );
  const byName = new Map(live.map(({ id, name }) => [plainName(name), id]));
  const bySource = new Map(live.map(({ id }) => [id, id]));
  const targetOf = ({ name, sourceId }: Link): string | undefined =>
    bySource.get(keptId(sourceId) ?? '') ?? byName.get(plainName(name));

  return drafts.map((draft) => {
    const { path, line, group = '' } = draft;
    const name = (draft.name || titleOf(path)).slice(0, 200).trim();
    const own = keptId(draft.sourceId);
    const namesake = existing(name, (table) => !group || !table.group || table.group === group);
    const before = namesake ?? (bySource.has(own ?? '') ? tables.get(own ?? '') : undefined);
    // Percentile rows from 00 to 99, and a d10's from 0 to 9, count from zero.
    const fromZero =
      /^1d100?$/.test(draft.dice ?? '') &&
      draft.rows.some(({ low }) => low === 0) &&
      draft.rows.every(({ high }) => (high ?? Infinity) < Number(draft.dice?.slice(2)));
    const guess = diceFor(draft.rows);
    const options = [
      ...new Set([guess, '1d6', '2d6', '3d6', 'd66', '1d8', '1d10', '1d12', '1d20', '1d100']),
    ].map((each) => ({ id: each, name: each }));
    const questions = draft.dice
      ? []
      : [answered({ id: `${path}:dice:${name}`, topic: 'Dice', label: 'Dice', options, answer: guess })];
    const dice = questions[0]?.answer ?? `${draft.dice}${fromZero ? '-1' : ''}`;
    let id = '';
    return {
      path,
      line,
      name,
      noun: 'Table',
      questions,
      prepare(update) {
        if (draft.problem) throw new Refusal(draft.problem);
        id = update && before ? before.id : own && !bySource.has(own) ? own : newEntryId(file);
        byName.set(plainName(name), id);
        if (own) bySource.set(own, id);
      },
      save(update) {
        const old = update ? before : undefined;
        const missing = new Set<string>();
        const rows = draft.rows.map(withMarkup).map(({ links, ...row }, at) => {
          for (const link of links) if (!targetOf(link)) missing.add(link.name);
          const next = links.map((link) => ({
            name: link.name.slice(0, 200),
            tableId: targetOf(link) ?? keptId(link.sourceId) ?? 'missing',
          }));
          return { ...row, id: at + 1, next };
        });
        const summary = summaryOf(file, name, [draft.description ?? '', ...draft.kept]) || old?.summary;
        const fields = { ...old, id, name, dice, rows, summary, group: group.slice(0, 200) || old?.group };
        const table: RandomTable = saveTable(file, randomTableSchema.parse(fields));
        const findings = findingsOf(new Map(), situationOf(table, AS_WRITTEN, new Set())).filter(
          ({ kind }) => kind !== 'missing',
        );
        const shown = table.rows
          .slice(0, SHOWN_ROWS)
          .map(
            (row) =>
              `${formatRange(row)} ${row.text.slice(0, 120)}${row.next.map((next) => ` → ${next.name}`).join('')}`,
          );
        return {
          route: `/tables/${id}`,
          outcome: !old ? 'added' : isDeepStrictEqual(old, table) ? 'unchanged' : 'updated',
          details: [
            `${dice}, ${counted(rows.length, 'row')}`,
            shown.join(' · ') + (rows.length > SHOWN_ROWS ? ' …' : ''),
          ],
          remarks: [
            ...(draft.dice ? [] : [`It names no dice, so it is rolled on ${dice}.`]),
            ...findings.slice(0, 10).map(({ text }) => text),
            ...[...missing]
              .slice(0, 10)
              .map((target) => `It leads to ${target}, which is not in the campaign.`),
          ],
          kept: draft.kept,
        };
      },
    };
  });
}
