const CODE_OR_TAG = /^```[^]*?(?:^```|(?![^]))|`[^`\n]*`|(?<=^|\s)#([\p{L}\p{M}\p{N}_/-]{1,200})/gmu;

/** The `#tags` that stand in a note's text. As in Obsidian, a number is not one, and nor is anything in code. */
export function tagsIn(text: string): string[] {
  return [...text.matchAll(CODE_OR_TAG)].flatMap(([, tag]) => (tag && /\D/.test(tag) ? [tag] : []));
}

/** A tag as Obsidian allows one: no spaces or punctuation, and not only digits. */
export function obsidianTag(tag: string): string {
  const words = tag.split(/[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}\u200d_/-]+/u).filter(Boolean);
  return words.join('-').replace(/^\d*$/, '_$&');
}
