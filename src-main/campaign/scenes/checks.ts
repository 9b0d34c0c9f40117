import type { Character } from '#shared/characters.ts';
import type { Pool } from '#shared/dice/pool.ts';
import { name as shortText, type Id } from '#shared/fields.ts';
import { foldName } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Session } from '#shared/sessions.ts';
import { prospectOf, rollerOf, type Prospect, type Roller } from '#main/rules/checks/chances.ts';
import type { TypedCheck } from '#main/rules/checks/reading.ts';
import { readPool } from '#main/rules/dice/reading.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters, partyOf } from '../characters/characters.ts';
import { personOf } from '../characters/person.ts';
import { rulesOf } from '../ruleset.ts';
import { expectedAt } from '../sessions/schedule.ts';
import { readAsOfNow, wordingOf, type Wording } from './check-ratings.ts';
import { sceneChecks } from './scenes.ts';

function partyRollers(file: CampaignFile): Map<Id, Roller> {
  return new Map(partyOf(file).map((member) => [member.id, rollerOf(rulesOf(file), personOf(file, member))]));
}

function rollerFor(file: CampaignFile, character: Character): Roller {
  return file.remember(partyRollers).get(character.id) ?? rollerOf(rulesOf(file), personOf(file, character));
}

/** Who is at a session, or is expected there. */
export function attendeesOf(file: CampaignFile, session: Session): Character[] {
  const ids = session.state === 'planned' ? expectedAt(file, session) : session.attendance;
  return characters.where(file, 'id IN (SELECT value FROM json_each(?)) ORDER BY id', JSON.stringify(ids));
}

function idsByName(file: CampaignFile): Map<string, Id> {
  const rows = file.all<{ id: Id; name: string }>('SELECT id, name FROM characters WHERE NOT deleted');
  return new Map(rows.map(({ id, name }) => [foldName(name), id]));
}

/** An opponent is a dice code, or a character's name followed by one of their ratings. */
export function rivalPool(file: CampaignFile, text: string): Pool {
  if (/^\d/.test(text)) return readPool(rulesOf(file).dice, text);
  const words = foldName(text).split(' ');
  for (let split = words.length - 1; split > 0; split--) {
    const id = file.remember(idsByName).get(
      words
        .slice(0, split)
        .join(' ')
        .replace(/['’]s$/, ''),
    );
    if (id === undefined) continue;
    const rival = characters.get(file, id);
    const pool = rollerFor(file, rival).pools.get(words.slice(split).join(' '));
    if (pool) return { ...pool, label: `${rival.name}’s ${pool.label}`.slice(-200) };
  }
  throw new Refusal(
    `“${text}” is neither a dice code nor a character’s name followed by one of their ratings.`,
  );
}

function ratingNames(file: CampaignFile): Set<string> {
  const listed = [...rulesOf(file).content.ratings.values()].map(({ name }) => foldName(name));
  return new Set([
    ...listed,
    ...[...file.remember(partyRollers).values()].flatMap(({ pools }) => [...pools.keys()]),
  ]);
}

/** Reads a check, and refuses one that names a rating or an opponent that this campaign lacks. */
export function understand(file: CampaignFile, wording: Wording): TypedCheck {
  const rules = rulesOf(file);
  const check = readAsOfNow(file, wording);
  for (const step of check.stages.flat()) {
    if (step.kind !== 'rating') continue;
    const unknown = step.ratings.find((name) => !file.remember(ratingNames).has(foldName(name)));
    if (unknown !== undefined)
      throw new Refusal(`Nobody has a rating called “${unknown}”. Try “${rules.hazards.examples[0]}”.`);
    if (step.rival !== null) rivalPool(file, step.rival);
  }
  return check;
}

/** A check that has just been typed, as it is stored. */
export function acceptCheck(file: CampaignFile, text: string): Wording {
  const wording = wordingOf(file, text);
  understand(file, wording);
  return wording;
}

export interface CheckOutlook {
  /** What is rolled first: "Strength or Dodge 14". */
  label: string;
  /** What each failure brings on: ["2D damage"]. */
  onFailure: string[];
  purpose: string;
  /** Why it cannot be rolled, if it cannot. */
  problem: string | null;
  chances: (Prospect & { characterId: Id; name: string })[];
}

/** A typed check with each character's exact chance. */
export function outlookOf(
  file: CampaignFile,
  wording: Wording,
  attendees: readonly Character[],
): CheckOutlook {
  try {
    const { stages, purpose } = understand(file, wording);
    const [label = '', ...onFailure] = stages.map((stage) => stage.map((step) => step.text).join(' and '));
    const chances = attendees.map((character) => ({
      characterId: character.id,
      name: character.name,
      ...prospectOf(rulesOf(file), rollerFor(file, character), stages[0] ?? [], (rival) =>
        rivalPool(file, rival),
      ),
    }));
    return { label, onFailure, purpose, problem: null, chances };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { label: wording.text, onFailure: [], purpose: '', problem: error.message, chances: [] };
  }
}

/** Rewrites each check that lost its opponent when a character was renamed. */
export function renameRival(file: CampaignFile, before: string, after: string): void {
  const named = new RegExp(
    String.raw`(?<=\s(?:vs\.?|v|versus|against)\s+)${RegExp.escape(before)}(?=['’\s])`,
    'gi',
  );
  for (const { id, text, ratings } of sceneChecks.all(file)) {
    const reads = (typed: string): boolean => outlookOf(file, { text: typed, ratings }, []).problem === null;
    const renamed = text.replace(named, () => after);
    if (renamed !== text && !reads(text) && shortText.safeParse(renamed).success && reads(renamed))
      sceneChecks.update(file, id, { text: renamed });
  }
}
