import type { z } from 'zod';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Report } from '#shared/report.ts';
import { query, type Query } from '../endpoint.ts';
import { overriddenIn, REHEARSAL } from '../overrides/overrides.ts';
import { companyOf } from '../party/company.ts';
import { following, followUp } from '../party/following.ts';
import { type Facts, factsOf, holdersIn } from './facts.ts';

function changesBetween(before: Facts, after: Facts): Report['effects'][number]['changes'] {
  const read = ({ facts, implied }: Facts, key: string): string =>
    (facts.get(key) ?? implied.get(key))?.text ?? '0';
  return [...new Map([...before.facts, ...after.facts])]
    .map(([key, { what }]) => ({ what, before: read(before, key), after: read(after, key) }))
    .filter((change) => change.before !== change.after);
}

/**
 * The one way in which anything is previewed. It runs `work`, which returns its notes, with all that follows from
 * it; compares the books of everyone whose rows that touched; and takes it all back.
 */
export function rehearsed(file: CampaignFile, work: () => string[]): Report {
  const company = companyOf(file);
  const { after, ...said } = file.rehearse((changed) => ({
    notes: [...work(), ...followUp(file, company, REHEARSAL)],
    warnings: overriddenIn(file, changed),
    after: factsOf(file, holdersIn(file, changed)),
  }));
  const before = factsOf(file, [...after.keys()]);
  const effects = [...after].flatMap(([id, facts]) => {
    const changes = changesBetween(before.get(id) ?? facts, facts);
    return changes.length > 0 ? [{ id, name: facts.name, changes }] : [];
  });
  return { effects, ...said };
}

/** Does `work` for good, and reports what it changed. Shares of awards that move cite the reason. */
export function reporting(file: CampaignFile, reason: string, work: () => string[]): Report {
  const report = rehearsed(file, work);
  following(file, reason, work);
  return report;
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
    run: (file, given) => file.rehearse(() => work(file, { ...given, override: REHEARSAL })),
  });
}
