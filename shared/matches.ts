import { fold } from './fold.ts';

/** Whether every word of a list's search box is somewhere in these texts. */
export function matches(search: string, ...texts: (string | null | undefined)[]): boolean {
  if (!search) return true;
  const folded = fold(texts.join(' '));
  return fold(search)
    .split(/\s+/)
    .every((word) => folded.includes(word));
}
