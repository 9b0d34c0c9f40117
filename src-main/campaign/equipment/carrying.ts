import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { personOf } from '../characters/person.ts';
import { enforce } from '../overrides/overrides.ts';
import { rulesOf } from '../ruleset.ts';

/** What the game objects to in a holder's load. The party's stash can hold anything. */
export function carryProblemsOf(file: CampaignFile, holderId: Id): string[] {
  const { equipment } = rulesOf(file);
  if (holderId === PARTY || !equipment.carryProblems) return [];
  return equipment.carryProblems(personOf(file, characters.get(file, holderId)));
}

/** Runs `change`, and refuses it if it leaves the holder with something more that they may not carry. */
export function checkingLoad<T>(
  file: CampaignFile,
  holderId: Id,
  override: string | undefined,
  change: () => T,
): T {
  const before = new Set(carryProblemsOf(file, holderId));
  const result = change();
  const problems = carryProblemsOf(file, holderId).filter((problem) => !before.has(problem));
  enforce(file, holderId, problems, override);
  return result;
}
