const WINDOWS_DEVICE = /^(con|conin\$|conout\$|prn|aux|nul|(com|lpt)[\d¹²³]) *(\.|$)/i;
/** A name may have 255, with its number and its ending. */
const MOST_BYTES = 200;

/** A name that is one ordinary file on every system, whatever the text holds. Add the ending yourself. */
export function safeFileName(text: string): string {
  const plain = text.toWellFormed().replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, ' ');
  const short = [...plain].slice(0, 60).join('');
  const name = short
    .slice(0, new TextEncoder().encodeInto(short, new Uint8Array(MOST_BYTES)).read)
    .replace(/^[ .]+|[ .]+$/g, '');
  return WINDOWS_DEVICE.test(name) ? `_${name}` : name || 'Untitled';
}
