import { fold } from '#shared/fold.ts';

/** Chinese and Japanese put no spaces between words, so each of their characters counts as one. */
const UNSPACED = /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}\p{sc=Thai}ー]/gu;
const BETWEEN_WORDS = /[^\p{L}\p{M}\p{N}\p{Extended_Pictographic}]+/gu;
const MOST_TERMS = 16;

/** Text as it is indexed and asked for: folded words with one space between. */
export function wordsOf(text: string): string {
  const folded = fold(text);
  if (!/[\x80-\uffff]/.test(folded)) return folded.replace(/[^a-z\d]+/g, ' ').trim();
  return folded.replace(UNSPACED, ' $& ').replace(BETWEEN_WORDS, ' ').trim();
}

/** What was typed, split at its spaces. Each term is a run of words whose last may be unfinished. */
export function termsOf(typed: string): string[] {
  return typed.split(/\s+/).map(wordsOf).filter(Boolean).slice(0, MOST_TERMS);
}

/** An FTS5 query for what was typed, or '' if it has no words. Quoting keeps every word from being syntax. */
export function matchExpression(typed: string): string {
  return termsOf(typed)
    .map((term) => `"${term}"*`)
    .join(' ');
}
