import { linkWording, pictureIn, replaceWikiLinks } from '#shared/markdown/wiki-links.ts';
import { wordsOf } from './words.ts';

/** A stretch of text around the word that was looked for. */
export interface Excerpt {
  before: string;
  match: string;
  after: string;
}

const BEFORE = 40;
const AFTER = 110;
/** Only this much of a long text is read for an excerpt; the search itself covers all of it. */
const MOST_READ = 100_000;
const PIECES =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}])+/gu;

function withoutMarkup(line: string): string {
  return replaceWikiLinks(line, (link) => (pictureIn(link) ? '' : linkWording(link)))
    .replace(/^[\s>#*+-]+|\[![^\]]{0,200}\]|[*`|]|%%|\{\{|\}\}/g, '')
    .trim();
}

function cut(line: string, from: number, to: number): Excerpt {
  const before = line.slice(Math.max(from - BEFORE, 0), from).toWellFormed();
  return {
    before: from > BEFORE ? `…${before.replace(/^\S{0,20} /, '')}` : before,
    match: line.slice(from, to),
    after: line.slice(to, to + AFTER).toWellFormed() + (line.length > to + AFTER ? '…' : ''),
  };
}

function linesOf(texts: string[]): string[] {
  return texts.flatMap((text) => text.slice(0, MOST_READ).split('\n'));
}

function openingExcerpt(texts: string[]): Excerpt {
  const line = linesOf(texts).find((each) => withoutMarkup(each) !== '');
  return cut(withoutMarkup(line ?? ''), 0, 0);
}

/** The first place where a search term occurs, for the GM's eyes: secrets are not removed. */
export function excerptOf(texts: string[], term: string): Excerpt {
  if (term === '') return openingExcerpt(texts);
  const words = term.split(' ');
  for (const source of linesOf(texts)) {
    if (!` ${wordsOf(source)}`.includes(` ${term}`)) continue;
    const line = withoutMarkup(source);
    const pieces = [...line.matchAll(PIECES)];
    const at = pieces.findIndex((_, start) =>
      words.every((word, step) => wordsOf(pieces[start + step]?.[0] ?? '').startsWith(word)),
    );
    const [first, last] = [pieces[at], pieces[at + words.length - 1]];
    if (first && last) return cut(line, first.index, last.index + last[0].length);
  }
  return openingExcerpt(texts);
}
