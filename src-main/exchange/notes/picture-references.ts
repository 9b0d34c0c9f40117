import { unescape } from 'node:querystring';
import { replaceWikiLinks } from '#shared/markdown/wiki-links.ts';

export const PICTURE_FILE = /\.(png|jpe?g|webp)$/i;

const IMAGE = /(?<=!\[[^\]\n]{0,600}\]\()(?:<([^>\n]+)>|([^\s()]+))/g;
const REMOTE = /^(?:[a-z][a-z+]+:|\/\/)/i;

/** The text with each local picture's file name replaced by its hash, where `hashOf` has one. */
export function replacePictures(text: string, hashOf: (name: string) => string | undefined): string {
  const local = (name: string): string | undefined =>
    PICTURE_FILE.test(name) && !REMOTE.test(name) ? hashOf(name) : undefined;
  return replaceWikiLinks(text, ({ embed, target, from, to }) => {
    const hash = embed && local(target);
    return hash ? text.slice(from, to).replace(target, hash) : null;
  }).replace(
    IMAGE,
    (whole, bracketed?: string, bare?: string) => local(unescape(bracketed ?? bare ?? '')) ?? whole,
  );
}

export function picturesNamedIn(text: string): string[] {
  const names = new Set<string>();
  replacePictures(text, (name) => void names.add(name));
  return [...names];
}
