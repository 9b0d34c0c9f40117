import { posix } from 'node:path';
import { linksIn, replaceLinks, written, type Link } from '#shared/markdown/links.ts';
import { linkName, splitTarget } from '#shared/markdown/wiki-links.ts';
import { ATTACHMENT, fileNamedBy, PICTURE_FILE, picturesInHtml, showsPicture } from './picture-references.ts';

/** What came in with a note. */
export interface Surroundings {
  folder: string;
  hasNote(path: string): boolean;
  hashOf(picture: string): string | undefined;
}

/** Obsidian writes a path from the note's own folder, from the top of the vault, or just the file's name. */
function noteTarget(link: Link, { folder, hasNote }: Surroundings): string | null {
  const { path, fragment } = splitTarget(link.target);
  const name = path.replace(/\.(md|markdown|txt)$/i, '');
  const beside = posix.join(folder, name);
  const isRelative = name.startsWith('.') || hasNote(beside);
  if (link.spelling === 'wiki' && !name.startsWith('.')) return null;
  if (link.spelling === 'inline' && name === path && !hasNote(beside) && !hasNote(name)) return null;
  return [linkName(isRelative ? beside : name), ...fragment.split('#').map(linkName).filter(Boolean)].join(
    '#',
  );
}

/** A note's text with its pictures named as they are stored, and its links to notes in double brackets. */
export function withOwnLinks(text: string, around: Surroundings): string {
  return replaceLinks(text, (link) => {
    const isPicture = showsPicture(link);
    if (!isPicture && link.spelling === 'definition') return null;
    const target = isPicture ? around.hashOf(fileNamedBy(link)) : noteTarget(link, around);
    return target ? written({ ...link, target }, link) : null;
  });
}

/** A sentence for each file that a note refers to and cannot hold. */
export function filesLeftOut(text: string): string[] {
  const files = linksIn(text)
    .filter((link) => !showsPicture(link))
    .map(fileNamedBy);
  const remarks = [
    ...files
      .filter((name) => ATTACHMENT.test(name))
      .map((name) => `${name} was left out. A note can show only a PNG, JPEG or WebP picture.`),
    ...[...files.filter((name) => PICTURE_FILE.test(name)), ...picturesInHtml(text)].map(
      (name) => `The picture ${name} was left out. To show it, write ![[${name}]] and import the note again.`,
    ),
  ];
  return [...new Set(remarks)];
}
