import type { Pool } from '#shared/dice/pool.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { oddsOf } from '#main/rules/dice/dice-rules.ts';
import { enoughOf } from '#main/rules/odds/chances.ts';
import { difficultyFor, groupChances, type GroupChances } from '#main/rules/odds/group.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { partyOf } from '../characters/characters.ts';
import { sheetOf } from '../characters/person.ts';
import { rulesOf } from '../ruleset.ts';
import { chanceAgainst, rolledRatings, type RolledRating } from './ratings.ts';

interface Member {
  id: Id;
  name: string;
  ratings: Map<string, RolledRating>;
}

function membersOf(file: CampaignFile): Member[] {
  return partyOf(file).map((character) => ({
    id: character.id,
    name: character.name,
    ratings: new Map(rolledRatings(sheetOf(file, character)).map((rating) => [rating.id, rating])),
  }));
}

export interface PartyTable {
  members: { id: Id; name: string }[];
  rows: {
    id: string;
    name: string;
    group: string;
    depth: number;
    /** In the order of `members`. Null for someone who lacks a write-in. Nobody is `best` when all are level. */
    cells: ({ text: string; pool: Pool; chance: number; best: boolean } | null)[];
    /** The chance that someone succeeds when all try. */
    anyone: number;
  }[];
}

/** Who is best at what. */
export function partyTable(file: CampaignFile, difficulty?: number): PartyTable {
  const { dice } = rulesOf(file);
  const members = file.remember(membersOf);
  const ratings = new Map(members.flatMap((member) => [...member.ratings]));
  const byGroup = Map.groupBy(ratings.values(), ({ group }) => group);
  const rows = [...byGroup.values()].flat().map(({ id, name, group, depth }) => {
    const held = members.map((member) => member.ratings.get(id));
    const chances = held.map((rating) => (rating ? chanceAgainst(dice, rating.pool, difficulty) : 0));
    const top = Math.max(...chances);
    const level = chances.every((chance) => chance === top);
    const cells = held.map((rating, index) => {
      const chance = chances[index] ?? 0;
      return rating ? { text: rating.text, pool: rating.pool, chance, best: chance === top && !level } : null;
    });
    return { id, name, group, depth, cells, anyone: enoughOf(chances, 1) };
  });
  return { members: members.map(({ id, name }) => ({ id, name })), rows };
}

const WAYS = ['best', 'anyone', 'half', 'everyone'] as const;

export interface PartyDifficulties {
  /** For each way of asking, the difficulty nearest to the wanted chance. */
  answers: { way: keyof GroupChances; difficulty: number; chance: number }[];
  /** The party's chances at each difficulty around those. */
  ladder: (GroupChances & { difficulty: number })[];
}

/** What difficulty gives the party a wanted chance with one rating. */
export function partyDifficulties(file: CampaignFile, ratingId: string, wanted: number): PartyDifficulties {
  const { dice } = rulesOf(file);
  const group = file.remember(membersOf).flatMap(({ ratings }) => {
    const rating = ratings.get(ratingId);
    return rating ? [oddsOf(dice, rating.pool)] : [];
  });
  if (group.length === 0) throw new Refusal(`Nobody in the party has a rating "${ratingId}" to roll.`);
  const answers = WAYS.map((way) => ({ way, ...difficultyFor(group, way, wanted) }));
  const found = answers.map(({ difficulty }) => difficulty);
  const first = Math.min(...found) - 1;
  const ladder = Array.from({ length: Math.max(...found) + 2 - first }, (_, step) => ({
    difficulty: first + step,
    ...groupChances(group, first + step),
  }));
  return { answers, ladder };
}
