import type { Desktop } from '#shared/desktop.ts';
import type { Reply } from '#shared/protocol.ts';
import { browserHost } from './browser.ts';
import { post, urlOf } from './calls.ts';
import type { Host } from './host.ts';

const { desktop } = window as { desktop?: Desktop };

export const host: Host = desktop
  ? {
      ...desktop,
      urlOf,
      send: (call) => post(JSON.stringify(call)),
      ask: async (call) => JSON.parse(await desktop.ask(JSON.stringify(call))) as Reply,
    }
  : browserHost();

/** Each host leads this address to the players' window, which can reach only what the GM sends to it. */
export function openPlayerWindow(): void {
  window.open('players', '_blank', 'popup,noopener,width=1280,height=720');
}
