const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)(\.|$)/i;

/** A name that is one ordinary file on every system, whatever the text holds. Add the ending yourself. */
export function safeFileName(text: string): string {
  const plain = text.replace(/[\p{Cc}<>:"/\\|?*\s]+/gu, ' ');
  const name = [...plain]
    .slice(0, 60)
    .join('')
    .replace(/^[ .]+|[ .]+$/g, '');
  return WINDOWS_DEVICE.test(name) ? `_${name}` : name || 'Untitled';
}
