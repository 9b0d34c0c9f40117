import { fencedIn } from '#shared/markdown/marks/fences.ts';

const CODE_OR_TAG = /`[^`\n]*`|(?<=^|\s)#([\p{L}\p{M}\p{N}_/-]{1,200})/gmu;

/** The `#tags` that stand in a note's text. As in Obsidian, a number is not one, and nor is anything in code. */
export function tagsIn(text: string): string[] {
  const isFenced = fencedIn(text);
  return [...text.matchAll(CODE_OR_TAG)].flatMap(({ 1: tag, index }) =>
    tag && /\D/.test(tag) && !isFenced(index) ? [tag] : [],
  );
}

/** The tags on lines that have nothing else. They are about the whole note. */
export function loneTagsIn(text: string): string[] {
  const isFenced = fencedIn(text);
  return [...text.matchAll(/^[ \t]*#\S.*/gm)].flatMap(({ 0: line, index }) =>
    /\s[^\s#]/.test(line) || isFenced(index) ? [] : tagsIn(line),
  );
}

/** A tag as Obsidian allows one: no spaces or punctuation, and not only digits. */
export function obsidianTag(tag: string): string {
  const words = tag.split(/[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}\u200d_/-]+/u).filter(Boolean);
  return words.join('-').replace(/^\d*$/, '_$&');
}
