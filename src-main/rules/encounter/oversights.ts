import { listed } from '#shared/wording.ts';
import type { Figure } from './fight.ts';

/** "Mara and Wen have no suit.", or nothing if nobody lacks it. */
export function lacking(figures: readonly Figure[], what: string): string[] {
  if (figures.length === 0) return [];
  return [`${listed(figures.map(({ name }) => name))} ${figures.length > 1 ? 'have' : 'has'} no ${what}.`];
}
