import type { Build } from '#shared/build.ts';
import type { Advance, Character } from '#shared/characters.ts';
import type { Kit } from '#shared/content/people.ts';
import type { Id } from '#shared/fields.ts';
import type { Sheet } from '#shared/sheet.ts';
import type { Person } from '#main/rules/people.ts';
import { withAdvance } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { gearOf } from '../equipment/possessions.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { currentSession, sessionNumberOf } from '../sessions/sessions.ts';
import { advances, characters } from './characters.ts';
import { conditionsOf, statusOf } from './conditions.ts';

function advancesNow(file: CampaignFile, characterId: Id): Advance[] {
  return advances.where(file, 'characterId = ? AND NOT refunded ORDER BY id', characterId);
}

/** The advances in force now, or after the session with that number. */
export function advancesOf(file: CampaignFile, characterId: Id, asOf?: number): readonly Advance[] {
  if (asOf === undefined) return file.remember(advancesNow, characterId);
  const condition = `characterId = ? AND NOT refunded AND ${sessionNumberOf('advances')} <= ? ORDER BY id`;
  return advances.where(file, condition, characterId, asOf);
}

/** The creation choices with every advance applied. */
export function currentBuild(file: CampaignFile, character: Character): Build {
  return advancesOf(file, character.id).reduce(withAdvance, character.build);
}

/** A leader as the rules see them, with their followers in play apart from one. */
export function leaderOf(file: CampaignFile, leaderId: Id | null, apartFrom: Id = 0): Person['leader'] {
  const leader = characters.find(file, leaderId);
  if (!leader) return null;
  const followers = characters
    .where(file, 'leaderId = ? AND id <> ?', leader.id, apartFrom)
    .filter((follower) => statusOf(file, follower.id) === 'active');
  return { build: currentBuild(file, leader), followers: followers.map((follower) => follower.build) };
}

/** A character as the rules see them now, or after the session with that number. */
export function personOf(file: CampaignFile, character: Character, asOf?: number): Person {
  const bought = advancesOf(file, character.id, asOf);
  const sessionId = currentSession(file)?.id ?? null;
  return {
    name: character.name,
    kind: character.kind,
    build: bought.reduce(withAdvance, character.build),
    gear: gearOf(file, character.id),
    conditions: conditionsOf(file, character.id, asOf),
    leader: leaderOf(file, character.leaderId, character.id),
    recentAdvances: bought.filter((advance) => advance.sessionId === sessionId).map(({ target }) => target),
  };
}

/** A draft as the creation rules see them: without any advances bought before they were reopened. */
export function draftPerson(file: CampaignFile, character: Character): Person {
  return { ...personOf(file, character), build: character.build };
}

/** Someone who is not in the campaign, as the rules see them: unhurt, and carrying only this kit. */
export function strangerWith(file: CampaignFile, build: Build, kit: Kit): Omit<Person, 'name' | 'kind'> {
  const gear = kit.map(({ itemId, ...held }) => ({
    ...held,
    item: entryOf(file, 'items', itemId),
    roundsSpent: 0,
  }));
  return { build, gear, conditions: {}, leader: null, recentAdvances: [] };
}

export function sheetOf(file: CampaignFile, character: Character): Sheet {
  return rulesOf(file).people.sheet(personOf(file, character));
}

/** What a write-in is called under each rating that takes one. */
export function writeInsUnder(file: CampaignFile, build: Build): Record<string, string> {
  const { content, people } = rulesOf(file);
  const named = [...content.ratings.values(), ...build.writeIns].flatMap(({ id }) => {
    const called = people.writeInUnder(build, id);
    return called ? [[id, called] as const] : [];
  });
  return Object.fromEntries(named);
}
