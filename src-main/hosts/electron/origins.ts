import type { Audience } from '../audiences.ts';

export const SCHEME = 'app';

/** The GM's window and the players' are different origins, so neither can read or call as the other. */
export function homeOf(audience: Audience): string {
  return `${SCHEME}://${audience}/`;
}

/** By prefix, because an address of a custom scheme has the `origin` "null". */
export function isWithin(audience: Audience, url: string | undefined): boolean {
  return url?.startsWith(homeOf(audience)) ?? false;
}
