import type { ImportKind } from '#shared/import.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/wording.ts';
import type { Haul } from '../haul.ts';
import type { ImportJob, SourceFile } from '../importer.ts';
import { readActor } from './actors.ts';
import { documentsOf, type Part } from './documents.ts';
import { isEquipment, readItem } from './items.ts';
import { FEATURE_GROUPS } from './library.ts';
import { readRollTable } from './roll-tables.ts';

/** The kinds that a document can be imported as, and how. */
function readerOf(path: string, document: Part, haul: Haul): [ImportKind[], () => unknown] | undefined {
  const type = document.type;
  if (Array.isArray(document.at('results').value))
    return [['tables'], () => haul.tables.push(readRollTable(path, document))];
  if (type === 'vehicle' || type === 'starship')
    return [['characters', 'equipment'], () => haul.vehicles.push({ path, document })];
  if (FEATURE_GROUPS.has(type))
    return [['characters', 'equipment'], () => haul.features.push({ path, document })];
  if (isEquipment(document)) return [['equipment'], () => haul.items.push(readItem(path, document))];
  const rated = document.body.at('attributes.agi').keys.length > 0 && type !== 'character-template';
  return rated ? [['characters'], () => haul.people.push(readActor(path, document))] : undefined;
}

/** Adds a Foundry file's documents to the haul. Each says what it is, so the GM's word only chooses among them. */
export function readFoundry(source: SourceFile, job: ImportJob, haul: Haul): void {
  const { path } = source;
  const others: string[] = [];
  for (const document of documentsOf(source)) {
    const [kinds = [], read] = readerOf(path, document, haul) ?? [];
    const name = document.at('name').text;
    if (!read || (job.as && !kinds.includes(job.as))) {
      if (name) others.push(`${name} (${document.type || 'table'})`);
      continue;
    }
    try {
      read();
    } catch (error) {
      throw error instanceof Refusal ? new Refusal(`${path}, ${name}: ${error.message}`) : error;
    }
  }
  if (others.length > 0)
    job.passOver(
      `${path} has ${counted(others.length, 'document')} of other kinds, not imported: ${others.slice(0, 20).join(', ')}.`,
    );
}
