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
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[łøßđðæœıς]/g, (letter) => PLAIN[letter] ?? letter)
    .normalize('NFC');
}
