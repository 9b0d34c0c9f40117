import type { FileResult } from '#shared/protocol.ts';
import { post, urlOf } from './calls.ts';
import type { Host } from './host.ts';
import { openSocket } from './socket.ts';

/** A browser finishes sending a request after its page has gone only up to 64 KB. */
const KEEPALIVE_BYTES = 60_000;

let leaving = false;
let tooBigToLeave = 0;

function followLink({ bytes, mime }: FileResult, link: Partial<HTMLAnchorElement>): Promise<boolean> {
  const href = URL.createObjectURL(new Blob([bytes], { type: mime }));
  Object.assign(document.createElement('a'), link, { href }).click();
  setTimeout(() => URL.revokeObjectURL(href), 600_000);
  return Promise.resolve(true);
}

export const browserHost = (): Host => ({
  ...openSocket(),
  urlOf,
  saveFile: (file) => followLink(file, { download: file.fileName }),
  openForPrinting: (file) => followLink(file, { target: '_blank' }),

  send(call) {
    const body = JSON.stringify(call);
    if (new TextEncoder().encode(body).length < KEEPALIVE_BYTES) return post(body, leaving);
    tooBigToLeave++;
    return post(body).finally(() => tooBigToLeave--);
  },

  onClosing(flush, isHeldUp) {
    function leave(): void {
      leaving = true;
      void flush().finally(() => (leaving = false));
    }
    document.addEventListener('visibilitychange', () => document.hidden && leave());
    addEventListener('beforeunload', (event) => {
      leave();
      if (tooBigToLeave > 0 || isHeldUp()) event.preventDefault();
    });
  },
});
