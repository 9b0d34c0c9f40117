import { browserHost } from './browser.ts';
import type { Host } from './host.ts';

export const host: Host = browserHost;
