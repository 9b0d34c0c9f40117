import { fold } from './fold.ts';

type Texts = (string | null | undefined)[];

/** Tells whether every word of a list's search box is somewhere in some texts. */
export function matcher(search: string): (...texts: Texts) => boolean {
  if (!search) return () => true;
  const words = fold(search).split(/\s+/);
  return (...texts) => {
    const folded = fold(texts.join(' '));
    return words.every((word) => folded.includes(word));
  };
}

export function matches(search: string, ...texts: Texts): boolean {
  return matcher(search)(...texts);
}
