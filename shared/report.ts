import type { Id } from './fields.ts';

/** What a command did to the books, or would do. */
export interface Report {
  effects: { id: Id; name: string; changes: { what: string; before: string; after: string }[] }[];
  /** Whatever else happened, or depends on it, a sentence each. */
  notes: string[];
  /** The rule checks that it overrides. */
  warnings: string[];
}

/** A report as lines to keep: "Mara: Points 2 CP → 4 CP". */
export function linesOf({ effects, notes }: Report): string[] {
  const lines = effects.map(({ name, changes }) => {
    return `${name}: ${changes.map(({ what, before, after }) => `${what} ${before} → ${after}`).join('; ')}`;
  });
  return [...lines, ...notes];
}
