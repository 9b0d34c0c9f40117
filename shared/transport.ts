import type { Change, Reply } from './protocol.ts';

/** A reply whose result is a file has the bytes as its body, and the rest of it, as JSON, in this header. */
export const REPLY_HEADER = 'Muster-Reply';

/** What the web host sends down a window's socket. The window sends `{ id, call }`. */
export type SocketMessage = { id: number; reply: Reply } | { change: Change };
