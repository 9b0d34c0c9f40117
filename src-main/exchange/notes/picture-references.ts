import { linksIn, targetAt, type Link } from '#shared/markdown/links.ts';
import { splitTarget } from '#shared/markdown/wiki-links.ts';

export const PICTURE_FILE = /\.(png|jpe?g|webp)$/i;

/** The other kinds of file that Obsidian keeps beside its notes. */
export const ATTACHMENT =
  /\.(gif|svg|bmp|avif|heic|tiff?|pdf|mp3|wav|m4a|ogg|flac|3gp|mp4|webm|ogv|mov|mkv|canvas|base|excalidraw)$/i;

const HTML_PICTURE = /<img\s[^<>]{0,2000}>/gi;

/** The file that a link names. A `#` may be part of a picture's name, or begin a hint such as `#center`. */
export function fileNamedBy({ target }: Link): string {
  return PICTURE_FILE.test(target) ? target : splitTarget(target).path;
}

export function showsPicture(link: Link): boolean {
  return (link.embed || link.spelling === 'definition') && PICTURE_FILE.test(fileNamedBy(link));
}

/** The pictures that a text shows in HTML, which Muster does not draw. */
export function picturesInHtml(text: string): string[] {
  return (text.match(HTML_PICTURE) ?? []).flatMap(
    (tag) => targetAt(/\ssrc=["']([^"']+)/i.exec(tag)?.[1] ?? '') ?? [],
  );
}

export function picturesNamedIn(text: string): string[] {
  return [...new Set(linksIn(text).filter(showsPicture).map(fileNamedBy))];
}
