/** `[[folder/Name#fragment|label]]`, or with `!` before it, a picture. */
export interface LinkParts {
  embed: boolean;
  /** Everything before the label. */
  target: string;
  label: string | null;
}

export interface WikiLink extends LinkParts {
  from: number;
  to: number;
}

/** A name or a label may hold brackets in pairs, as in `![[map [old].png]]`. */
const WIKI_LINK =
  /(!?)\[\[([^[\]|\n](?:[^[\]|\n]|\[[^[\]|\n]*\]){0,599})(?:\|((?:[^[\]\n]|\[[^[\]\n]*\]){0,5000}))?\]\]/g;

/** A stored picture is named by its hash. */
export const PICTURE_HASH = /^[0-9a-f]{32}$/;

export function wikiLinksIn(source: string): WikiLink[] {
  return [...source.matchAll(WIKI_LINK)].map(({ 0: whole, 1: bang, 2: target = '', 3: label, index }) => ({
    embed: bang === '!',
    // In a table the bar is written `\|`.
    target: target.replace(/\\$/, '').trim(),
    label: label?.trim() || null,
    from: index,
    to: index + whole.length,
  }));
}

/** The text with each of its links replaced, or kept where `replacement` gives null. */
export function replacing<Link extends WikiLink>(
  source: string,
  links: Link[],
  replacement: (link: Link) => string | null,
): string {
  let result = '';
  let at = 0;
  for (const link of links) {
    result += source.slice(at, link.from) + (replacement(link) ?? source.slice(link.from, link.to));
    at = link.to;
  }
  return result + source.slice(at);
}

export function replaceWikiLinks(source: string, replacement: (link: WikiLink) => string | null): string {
  return replacing(source, wikiLinksIn(source), replacement);
}

/** The fragment names a heading, or the id that tells two records of one name apart. */
export function splitTarget(target: string): { path: string; fragment: string } {
  const [path = '', ...rest] = target.split('#');
  return { path: path.trim(), fragment: rest.join('#').trim() };
}

/** A name without the characters that mean something inside a link. */
export function linkName(name: string): string {
  return name
    .replace(/[[\]|#\\{}]|%%|<!--/g, ' ')
    .replace(/\s+/g, ' ')
    .trim();
}

/** The words that a link shows. */
export function linkWording({ target, label }: LinkParts): string {
  const { path, fragment } = splitTarget(target);
  return label ?? (path || fragment);
}

/** `![[hash|description|width]]`, where the description and the width may be left out. */
export function pictureIn({
  embed,
  target,
  label,
}: LinkParts): { hash: string; alt: string; width: number | null } | null {
  if (!embed || !PICTURE_HASH.test(target)) return null;
  const [, alt = '', width] = /^(.*?)(?:(?:^|\|)(\d{1,4})(?:x\d+)?)?$/s.exec(label ?? '') ?? [];
  return { hash: target, alt, width: Number(width) || null };
}
