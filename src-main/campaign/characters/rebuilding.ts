import { withAdvance } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Build } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import type { Opening } from '#shared/content/people.ts';
import { formatAmount, isMoney } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { enforce } from '../overrides/overrides.ts';
import { rulesOf } from '../ruleset.ts';
import { sessions } from '../sessions/sessions.ts';
import { characters } from './characters.ts';
import { openingOf, spentBy } from './opening.ts';
import { advancesOf, draftPerson } from './person.ts';

function hasPlayed(file: CampaignFile, characterId: Id): boolean {
  const attended = `state <> 'planned' AND EXISTS (SELECT 1 FROM json_each(attendance) WHERE value = ?) LIMIT 1`;
  return sessions.where(file, attended, characterId).length > 0;
}

/** Player characters are rebuilt freely until they have been played. NPCs always are. */
export function reopen(file: CampaignFile, character: Character, override: string | undefined): void {
  const { id, name, kind, draft, build } = character;
  if (draft) return;
  const played = kind === 'pc' && hasPlayed(file, id);
  enforce(
    file,
    id,
    [played && `${name} has been played, so changes should be bought as advances.`],
    override,
  );
  const opening = rulesOf(file).people.opening(draftPerson(file, character));
  characters.update(file, id, { draft: true, rebuilding: { build, opening } });
}

/**
 * The opening balances that finishing would leave. A rebuild changes only what the new build changes: points and
 * tokens by the difference, and money and debt to the new template's.
 */
export function openingDue(file: CampaignFile, character: Character): Opening {
  const { people, currencies } = rulesOf(file);
  const standing = openingOf(file, character.id);
  if (character.veteran) return standing;
  const given = people.opening(draftPerson(file, character));
  const before = character.rebuilding?.opening;
  if (!before) return given;
  const changed = currencies.flatMap((currency) => {
    const [was, is, has] = [before[currency.id] ?? 0, given[currency.id] ?? 0, standing[currency.id] ?? 0];
    return is === was ? [] : [[currency.id, isMoney(currency) ? is : has + is - was] as const];
  });
  return { ...standing, ...Object.fromEntries(changed) };
}

/** What the rules would say of each advance that was paid for, were it bought again on top of this build. */
export function objectionsOnTop(file: CampaignFile, character: Character, start: Build): (string | null)[] {
  const person = { ...draftPerson(file, character), recentAdvances: [] };
  let build = start;
  return advancesOf(file, character.id).map((advance) => {
    const offer = rulesOf(file).people.offer({ ...person, build }, advance.target);
    build = withAdvance(build, advance);
    if (advance.ledgerId === null) return null;
    if (!offer) return `${advance.label} cannot be bought on top of this build.`;
    return offer.problem;
  });
}

function overdrafts(file: CampaignFile, { id, name }: Character, opening: Opening): string[] {
  const [standing, spent] = [openingOf(file, id), spentBy(file, id)];
  return rulesOf(file).currencies.flatMap((currency) => {
    const [was, is] = [standing[currency.id] ?? 0, opening[currency.id] ?? 0];
    const short = (spent[currency.id] ?? 0) - is;
    if (is >= was || short <= 0) return [];
    return currency.kind === 'debt'
      ? `${name} has repaid ${formatAmount(currency, short)} more than they would owe.`
      : `With what ${name} has spent since, that leaves them ${formatAmount(currency, short)} short.`;
  });
}

/** What the rules object to in a draft, counting all that was bought and spent since it was first finished. */
export function draftProblems(file: CampaignFile, character: Character, opening: Opening): string[] {
  if (character.veteran) return overdrafts(file, character, opening);
  const person = draftPerson(file, character);
  const problemsOf = (build: Build): string[] => rulesOf(file).people.review({ ...person, build }).problems;
  // What was so before the rebuild has been answered for already.
  const earlier = character.rebuilding?.build;
  const [known, knownOnTop] = earlier
    ? [problemsOf(earlier), objectionsOnTop(file, character, earlier)]
    : [[], []];
  const onTop = objectionsOnTop(file, character, character.build).flatMap((problem, at) =>
    problem && !knownOnTop[at] ? `With the advances bought since: ${problem}` : [],
  );
  return [
    ...problemsOf(character.build).filter((problem) => !known.includes(problem)),
    ...new Set(onTop),
    ...overdrafts(file, character, opening),
  ];
}
