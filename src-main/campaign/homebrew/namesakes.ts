import type { Entry } from '#shared/content/entry.ts';
import type { Content, ContentKind } from '#shared/content/index.ts';
import { withEnding } from '#shared/fields.ts';
import { foldName } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { rulesOf } from '../ruleset.ts';

/** A new entry may have no id yet. */
type Named = Pick<Entry, 'name'> & Partial<Pick<Entry, 'id' | 'withdrawn'>>;

/** A withdrawn entry gives up its name. Attributes and skills are one kind, since a check names either. */
function namesOnOffer(content: Content, kind: ContentKind, except: Named[]): Set<string> {
  const ids = new Set(except.map(({ id }) => id));
  const offered = [...content[kind].values()].filter(({ id, withdrawn }) => !withdrawn && !ids.has(id));
  return new Set(offered.map(({ name }) => foldName(name)));
}

/** Refuses entries that are about to be offered under a name that is taken. Those that share one already may stay. */
export function refuseNamesakes(file: CampaignFile, kind: ContentKind, entries: Named[]): void {
  const { content } = rulesOf(file);
  const newlyNamed = entries.filter(({ id = '', name, withdrawn }) => {
    const before = content[kind].get(id);
    return !withdrawn && (!before || before.withdrawn || before.name !== name);
  });
  const taken = namesOnOffer(content, kind, newlyNamed);
  for (const { name } of newlyNamed) {
    if (taken.has(foldName(name)))
      throw new Refusal(`The name “${name}” is taken. Choose another, or rename the one that has it.`);
    taken.add(foldName(name));
  }
}

/** Hands out names to new entries, with a number after any that is taken. `replacing` will give up theirs. */
export function namerFor(
  content: Content,
  replacing: { kind: ContentKind; entry: Named }[] = [],
): (kind: ContentKind, entry: Named) => string {
  const byKind = new Map<ContentKind, Set<string>>();
  const leaving = (kind: ContentKind): Named[] =>
    replacing.filter((each) => each.kind === kind).map(({ entry }) => entry);
  return (kind, { name: wanted, withdrawn }) => {
    if (withdrawn) return wanted;
    const taken = byKind.get(kind) ?? namesOnOffer(content, kind, leaving(kind));
    let name = wanted;
    for (let number = 2; taken.has(foldName(name)); number++) name = withEnding(wanted, ` ${number}`);
    byKind.set(kind, taken.add(foldName(name)));
    return name;
  };
}

export function freeName(file: CampaignFile, kind: ContentKind, name: string): string {
  return namerFor(rulesOf(file).content)(kind, { name });
}

/** What to tell the GM about an entry that was given a number. */
export function remarksOnName(wanted: string, given: string): string[] {
  return wanted === given ? [] : [`The name “${wanted}” is taken, so this one is “${given}”.`];
}
