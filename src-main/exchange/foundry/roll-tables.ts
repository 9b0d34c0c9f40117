import { parseFormula } from '#shared/dice/formula.ts';
import { concealed } from '#shared/markdown/marking.ts';
import { Refusal, unlessRefused } from '#shared/refusal.ts';
import { titleOf } from '../importer.ts';
import type { RowDraft, TableDraft } from '../tables/draft.ts';
import type { Part } from './documents.ts';
import { gmNotesOf } from './gm-notes.ts';

function readResult(result: Part, index: number, once: boolean): RowDraft {
  const [low, high = low] = result.at('range').list.map((end) => (end.text ? end.whole : undefined));
  if (low === undefined || high === undefined)
    throw new Refusal(`"results.${index}.range" must be two numbers, such as [1, 4].`);
  const name = result.at('name').enriched || result.at('text').enriched;
  const description = result.at('description').enriched;
  const notes = concealed(gmNotesOf(result).join('; '), name + description);
  const uuid = result.at('documentUuid').text;
  const collection = result.at('documentCollection').text || result.at('collection').text;
  const sourceId = result.at('documentId').text || result.at('resultId').text || uuid.split('.').at(-1);
  const plain = /^(0|text)$/.test(result.type);
  if (!plain && /RollTable|tables/i.test(collection + uuid))
    return { low, high, once, text: description + notes, links: [{ name, sourceId }] };
  return { low, high, once, text: [...new Set([name, description])].filter(Boolean).join(': ') + notes };
}

/** The ranges are believed, not the weights. An exported table has its id only in its file's name. */
export function readRollTable(path: string, document: Part): TableDraft {
  const formula = document.at('formula').text;
  const readable = unlessRefused(() => parseFormula(formula));
  const once = document.at('replacement').text === 'false';
  return {
    path,
    name: document.at('name').text,
    sourceId: document.at('_id').text || /-([a-z\d]{16})(?: ?\(\d+\))?$/i.exec(titleOf(path))?.[1],
    dice: readable ? formula : undefined,
    description: document.at('description').prose,
    rows: document.at('results').list.map((result, index) => readResult(result, index, once)),
    unrollable: readable ? undefined : formula,
    doubts: [],
    unknown: gmNotesOf(document),
    kept: readable || !formula ? [] : [`Formula: ${formula}`],
  };
}
