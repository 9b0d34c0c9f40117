/** A reply whose result is a file has the bytes as its body, and the rest of it, as JSON, in this header. */
export const REPLY_HEADER = 'Muster-Reply';
