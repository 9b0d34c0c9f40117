import type { Build } from '#shared/build.ts';
import { foldName } from '#shared/names.ts';
import { newEntryId } from '#main/campaign/homebrew/homebrew.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { nameFinder } from '../importer.ts';
import type { PersonDraft } from './draft.ts';

/** Gives a write-in the id that the character holds it under, or a new one. Two names never get the same. */
export function writeInIds(
  file: CampaignFile,
  { attributes, skills }: PersonDraft,
  held: Build['writeIns'],
): (name: string, parent: string | null) => string {
  const keyOf = (name: string, parent: string | null): string => `${parent}/${foldName(name)}`;
  const ids = new Map(held.map(({ id, name, parent }) => [keyOf(name, parent), id]));
  const given = [...attributes, ...skills, ...skills.flatMap(({ specialisations }) => specialisations)];
  const spelled = new Set(given.map(({ name }) => foldName(name)));
  let unclaimed = held.filter(({ name }) => !spelled.has(foldName(name)));
  return (name, parent) => {
    const id =
      ids.get(keyOf(name, parent)) ??
      nameFinder(unclaimed.filter((each) => each.parent === parent))(name)?.id ??
      newEntryId(file);
    ids.set(keyOf(name, parent), id);
    unclaimed = unclaimed.filter((each) => each.id !== id);
    return id;
  };
}
