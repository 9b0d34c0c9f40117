import { replacing, wikiLinksIn, type LinkParts, type WikiLink } from './wiki-links.ts';

/** A link to a record or a file, however it is spelled. */
export interface Link extends WikiLink {
  /** `[[Name]]`, `[label](Name.md)`, or the address alone in `[label]: Name.md`. */
  spelling: 'wiki' | 'inline' | 'definition';
  /** Its bar must be written `\|`. */
  inTable: boolean;
}

const ADDRESS = String.raw`<[^<>\n]{1,600}>|(?:\\\S|[^\s()\\]|\([^\s()]{0,200}\)){1,600}`;
const TITLE = String.raw`"[^"\n]{0,600}"|'[^'\n]{0,600}'`;
const LABEL = String.raw`(?:[^[\]\n]|\[[^[\]\n]*\]){0,600}`;
const MARKDOWN_LINK = new RegExp(
  String.raw`(!?)\[(${LABEL})\]\( ?(${ADDRESS})(?: (?:${TITLE}))? ?\)|^ {0,3}\[[^^[\]\n]{1,600}\]:[ \t]*(${ADDRESS})`,
  'gm',
);
/** Without a file's ending, or a stored picture's name, `[Mara]: Hello` is a line of dialogue. */
const NAMES_A_FILE = /\.[a-z]\w{1,7}(?:#|$)|^[0-9a-f]{32}$/i;
const ELSEWHERE = /^(?:[a-z][a-z+.-]+:(?! )|\/\/|#|$)/i;
const IN_OBSIDIAN = /^obsidian:\/\/.*[?&](?:file|path)=([^&]+)/i;

function decoded(address: string): string {
  return address.replace(/(?:%[0-9a-f]{2})+/gi, (bytes) =>
    new TextDecoder().decode(Uint8Array.from(bytes.slice(1).split('%'), (byte) => parseInt(byte, 16))),
  );
}

/** What a Markdown link's address names in the campaign. Null for one that leads out of it. */
export function targetAt(address: string): string | null {
  const local = IN_OBSIDIAN.exec(address)?.[1] ?? address;
  return ELSEWHERE.test(local) ? null : decoded(local);
}

function markdownLink(match: RegExpExecArray): Omit<Link, 'inTable'> | null {
  const { 0: whole, 1: bang, 2: label = '', 3: inline, 4: defined, index } = match;
  const address = inline ?? defined ?? '';
  const target = targetAt(address.replace(/^<(.*)>$/, '$1').replace(/\\([^\w\s])/g, '$1'));
  if (target === null || address.includes('[[') || (defined && !NAMES_A_FILE.test(target))) return null;
  const to = index + whole.length;
  if (defined)
    return { spelling: 'definition', embed: false, target, label: null, from: to - defined.length, to };
  const words = label
    .replaceAll('\\|', '|')
    .replace(/[*`\\]/g, '')
    .trim();
  return { spelling: 'inline', embed: bang === '!', target, label: words || null, from: index, to };
}

/** Every link of a text, in order. Where a picture is the label of a link, only the picture counts. */
export function linksIn(source: string): Link[] {
  const inMarkdown = [...source.matchAll(MARKDOWN_LINK)].flatMap((match) => {
    const inner = match[2]?.includes('![') ? new RegExp(MARKDOWN_LINK).exec(match[2]) : null;
    if (inner) inner.index += match.index + (match[1] ? 2 : 1);
    return markdownLink(inner ?? match) ?? [];
  });
  const found = [
    ...wikiLinksIn(source).map((link) => Object.assign(link, { spelling: 'wiki' as const })),
    ...inMarkdown,
  ];
  let [end, lineEnd, isRow] = [0, -1, false];
  return found
    .sort((a, b) => a.from - b.from)
    .flatMap((link) => {
      if (link.from < end) return [];
      end = link.to;
      if (link.from > lineEnd) {
        isRow = /^[\s>]*\|/.test(source.slice(source.lastIndexOf('\n', link.from) + 1, link.from));
        lineEnd = (source.indexOf('\n', link.from) + 1 || Infinity) - 1;
      }
      return [Object.assign(link, { inTable: isRow || source.slice(link.from, link.to).includes('\\|') })];
    });
}

export function replaceLinks(source: string, replacement: (link: Link) => string | null): string {
  return replacing(source, linksIn(source), replacement);
}

/** A link to stand in another's place: in double brackets, unless that one is only an address. */
export function written(
  { embed, target, label }: LinkParts,
  place: Pick<Link, 'spelling' | 'inTable'> = { spelling: 'wiki', inTable: false },
): string {
  if (place.spelling === 'definition') return `<${target.replace(/[%<>\\]/g, encodeURIComponent)}>`;
  const words = label?.replace(/(\[[^[\]\n]*\])|[[\]\n]/g, (_, paired?: string) => paired ?? ' ');
  const link = `${embed ? '!' : ''}[[${target}${words ? `|${words}` : ''}]]`;
  return place.inTable ? link.replace(/\\?\|/g, '\\|') : link;
}
