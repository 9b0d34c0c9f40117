import { fold } from './fold.ts';

const collator = new Intl.Collator(undefined, { numeric: true });

/** A name as it is compared, whatever its case, accents, spacing and style of apostrophe. */
export function foldName(name: string): string {
  return fold(name).replace(/\s+/g, ' ').trim() || name;
}

export function sameName(one: string, other: string): boolean {
  return foldName(one) === foldName(other);
}

/** The order of an index: Room 2 comes before Room 10, and Łódź before Młyn. Only identical names tie. */
export function compareNames(one: string, other: string): number {
  return one === other ? 0 : collator.compare(one, other) || (one < other ? -1 : 1);
}

export function byName(one: { name: string }, other: { name: string }): number {
  return compareNames(one.name, other.name);
}

/** A folder comes straight before what is in it, because a tab sorts below anything that a name can hold. */
export function comparePaths(one: string, other: string): number {
  return one === other ? 0 : compareNames(one.replaceAll('/', '\t'), other.replaceAll('/', '\t'));
}
