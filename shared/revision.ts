/**
 * Names a text by its content (FNV-1a), so that an edit can say which text it started from. Space at either
 * end does not count, because names are saved without it.
 */
export function revisionOf(typed: string): string {
  const text = typed.trim();
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}:${(hash >>> 0).toString(36)}`;
}
