import type { z } from 'zod';
import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { query, type Query } from '../endpoint.ts';
import { factsOf, type Facts } from './facts.ts';

/** What a sweeping command did, or would do. */
export interface Report {
  effects: { id: Id; name: string; changes: { what: string; before: string; after: string }[] }[];
  /** Whatever else happened, or depends on it, a sentence each. */
  notes: string[];
  /** The rule checks that it overrides. */
  warnings: string[];
}

function changesBetween(before: Facts, after: Facts): Report['effects'][number]['changes'] {
  const read = ({ facts, implied }: Facts, what: string): string =>
    facts.get(what) ?? implied.get(what) ?? '0';
  return [...new Set([...before.facts.keys(), ...after.facts.keys()])]
    .map((what) => ({ what, before: read(before, what), after: read(after, what) }))
    .filter((change) => change.before !== change.after);
}

/** Runs `work`, which returns its notes, and reports how it changed these characters and their vehicles. */
export function reporting(file: CampaignFile, characterIds: readonly Id[], work: () => string[]): Report {
  const latest = file.get<{ id: Id | null }>('SELECT max(id) AS id FROM overrides')?.id ?? 0;
  const before = factsOf(file, characterIds);
  const notes = work();
  const effects = [...factsOf(file, [...before.keys()])].flatMap(([id, after]) => {
    const changes = changesBetween(before.get(id) ?? after, after);
    return changes.length > 0 ? [{ id, name: after.name, changes }] : [];
  });
  const overridden = file.all<{ problem: string }>(
    'SELECT DISTINCT problem FROM overrides WHERE id > ?',
    latest,
  );
  return { effects, notes, warnings: overridden.map(({ problem }) => problem) };
}

/** A report as lines to keep: "Mara: Points 2 CP → 4 CP". */
export function linesOf({ effects, notes }: Report): string[] {
  const lines = effects.map(({ name, changes }) => {
    return `${name}: ${changes.map(({ what, before, after }) => `${what} ${before} → ${after}`).join('; ')}`;
  });
  return [...lines, ...notes];
}

/** The query that rehearses a command. Rule checks do not stop it: they come back as warnings. */
export function previewOf<Input extends z.ZodType<object>, Result>(
  what: string,
  input: Input,
  work: (file: CampaignFile, input: z.output<Input>) => Result,
): Query<Input, Result> {
  return query({
    summary: `Shows what ${what} would change, and changes nothing.`,
    input,
    run: (file, given) => file.rehearse(() => work(file, { ...given, override: 'Preview' })),
  });
}
