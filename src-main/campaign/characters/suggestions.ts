import type { Build } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { rulesOf } from '../ruleset.ts';
import { withSteps } from './building.ts';
import { draftPerson } from './person.ts';

/** The ratings that a template suggests, less any that this campaign has withdrawn. */
export function suggestedBy(file: CampaignFile, templateId: string | null): string[] {
  const { templates, ratings } = rulesOf(file).content;
  return (
    templates.get(templateId ?? '')?.suggested.filter((id) => ratings.get(id)?.withdrawn === false) ?? []
  );
}

/** Deals what is left of a draft's budget round its template's suggestions, a move at a time. */
export function withSuggestions(file: CampaignFile, draft: Character): Build {
  const { people } = rulesOf(file);
  const person = draftPerson(file, draft);
  const suggested = suggestedBy(file, draft.build.templateId);
  if (suggested.length === 0) throw new Refusal(`${draft.name} has no template that suggests how to spend.`);
  if (people.review(person).budgets.length === 0) throw new Refusal(`${draft.name} has no budget to spend.`);

  const raised = (build: Build, id: string): Build => {
    const range = people.creationRange({ ...person, build }, id);
    const steps = (build.ratings[id] ?? 0) + (range?.step ?? 0);
    if (!range || steps > range.max) return build;
    const next = withSteps(file, build, id, steps);
    const { budgets } = people.review({ ...person, build: next });
    return budgets.every(({ spent, total }) => spent <= total) ? next : build;
  };
  const deal = (build: Build): Build => {
    const next = suggested.reduce(raised, build);
    return next === build ? build : deal(next);
  };
  return deal(draft.build);
}
