/** Letters that are not a base letter with a mark, so normalising leaves them whole. */
const PLAIN: Record<string, string> = {
  ł: 'l',
  ø: 'o',
  ß: 'ss',
  đ: 'd',
  ð: 'd',
  æ: 'ae',
  œ: 'oe',
  ı: 'i',
  ς: 'σ',
};

/** Marks that a writer may leave out. Those of Hindi, Thai and Japanese make another word, so they stay. */
const ACCENTS = /[[\p{M}&&[\p{sc=Inherited}\p{sc=Hebrew}\p{sc=Arabic}]]--[\u3099-\u309a]]/gv;
const APOSTROPHES = /[‘’‚‛ʼʻ´′]/g;
const QUOTES = /[“”„‟″«»]/g;
const DASHES = /[‐-―−]/g;

/** Text as it is compared: blind to case, to accents and to how quotes and dashes are typeset. */
export function fold(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text.toLowerCase();
  return text
    .replace(APOSTROPHES, "'")
    .replace(QUOTES, '"')
    .replace(DASHES, '-')
    .normalize('NFKD')
    .replace(ACCENTS, '')
    .toLowerCase()
    .replace(/[łøßđðæœıς]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}
