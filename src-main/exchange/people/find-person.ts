import type { Character } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { sameName } from '#shared/names.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { namesakes, type ImportJob } from '../importer.ts';
import { imports, type Known } from '../memory.ts';
import type { PersonDraft } from './draft.ts';

interface Meant {
  before: Character | undefined;
  /** They have been imported from these very words. */
  repeated: boolean;
}

/**
 * Finds whom a file means, each only once: whoever was imported from the same words, or has the name and is in no
 * other group, or was imported under that name.
 */
export function personFinder({ file }: ImportJob): (draft: PersonDraft, known: Known) => Meant {
  const all = new Map(characters.all(file).map((character) => [character.id, character]));
  const imported = imports
    .where(file, 'subjectId IN (SELECT id FROM characters) ORDER BY id')
    .flatMap((each) => {
      const character = all.get(each.subjectId);
      return character ? { ...character, known: each } : [];
    });
  const byWords = namesakes(imported, ({ known }) => known.fingerprint);
  const byName = namesakes(all.values(), ({ name }) => name);
  const byOldName = namesakes(imported, ({ known }) => known.identity);
  const taken = new Set<Id>();
  return ({ name, nameless, group }, { identity, fingerprint }) => {
    const fits = ({ id, groupName }: Character): boolean =>
      !taken.has(id) && (!group || !groupName || sameName(group, groupName));
    const same = byWords(fingerprint, ({ id }) => !taken.has(id));
    const before = same ?? (nameless ? undefined : (byName(name, fits) ?? byOldName(identity, fits)));
    if (before) taken.add(before.id);
    return { before, repeated: same !== undefined };
  };
}
