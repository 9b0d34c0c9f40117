import { STATUS, type Character } from '#shared/characters.ts';
import { formatAmount, formatNumber } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { sum, sumOf } from '#shared/numbers.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import { counted } from '#shared/wording.ts';
import { ratingValue } from '#main/rules/ratings.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { conditionsOf } from '../characters/conditions.ts';
import { currentBuild } from '../characters/person.ts';
import { gearOf } from '../equipment/possessions.ts';
import { balancesOf } from '../ledger/ledger.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { crewAt, pilotOf, postsOf } from '../vehicles/crew.ts';
import { isDamaged } from '../vehicles/upkeep.ts';
import { pilotedBy, vehicles } from '../vehicles/vehicles.ts';

/** How a character, a vehicle or the party stands, as text to compare: "Gunnery" is "5D+1". */
export interface Facts {
  name: string;
  facts: Map<string, string>;
  /** Ratings that merely follow their attribute. They are compared only when one side has trained them. */
  implied: Map<string, string>;
}

type Fact = [string, string];

function holdings(file: CampaignFile, holderId: Id): Fact[] {
  const balances = balancesOf(file, holderId);
  const stacks = Map.groupBy(gearOf(file, holderId), ({ item }) => item.name);
  return [
    ...rulesOf(file).currencies.map((each): Fact => {
      const format = each.unit === each.name ? formatNumber : formatAmount;
      return [each.name, format(each, balances[each.id] ?? 0)];
    }),
    ...[...stacks].flatMap(([name, gear]): Fact[] => {
      const fired = sumOf(gear, ({ roundsSpent }) => roundsSpent);
      const held: Fact = [name, String(sumOf(gear, ({ quantity }) => quantity))];
      return fired > 0 ? [held, [`${name}, rounds fired`, String(fired)]] : [held];
    }),
  ];
}

function characterFacts(file: CampaignFile, character: Character): Facts {
  const { content, people } = rulesOf(file);
  const build = currentBuild(file, character);
  const conditions = conditionsOf(file, character.id);
  const all = [...content.ratings.values(), ...build.writeIns];
  const rated = ({ id, name }: { id: string; name: string }): Fact => [
    name,
    people.formatRating(ratingValue(content, build, id)),
  ];
  const facts = new Map([
    ['Status', conditions[STATUS] ?? 'active'],
    ...people.tracks.map(({ id, name, levels }): Fact => {
      return [name, (levels.find((level) => level.id === conditions[id]) ?? levels[0])?.name ?? ''];
    }),
    ...all.filter(({ id }) => build.ratings[id]).map(rated),
    ...build.features.map(({ id, subject, rank }): Fact => {
      return [entryOf(file, 'features', id).name + (subject && ` (${subject})`), String(rank)];
    }),
    ...holdings(file, character.id),
  ]);
  return { name: character.name, facts, implied: new Map(all.map(rated)) };
}

function vehicleFacts(file: CampaignFile, vehicle: Vehicle): Facts {
  const fired = sumOf(vehicle.mounts, ({ spent }) => spent);
  const crew = postsOf(file, vehicle).flatMap(({ id }) => crewAt(file, vehicle, id));
  const steps = sum(Object.values(vehicle.damage));
  const damaged = steps > 0 ? `${steps} damage` : 'damaged';
  const facts = new Map([
    ['State', vehicle.destroyed ? 'destroyed' : isDamaged(vehicle) ? damaged : 'sound'],
    ['Pilot', pilotOf(file, vehicle)?.name ?? 'nobody'],
    ['Crew', counted(crew.length, 'person', 'people')],
    ['Ammunition', fired > 0 ? `${fired} fired` : 'full'],
  ]);
  return { name: vehicle.name, facts, implied: new Map() };
}

/** The facts of these characters, of what they pilot, of these vehicles and of the party purse, by id. */
export function factsOf(file: CampaignFile, ids: readonly Id[]): Map<Id, Facts> {
  const among = ['id IN (SELECT value FROM json_each(?)) ORDER BY id', JSON.stringify(ids)] as const;
  const purse: Facts = { name: 'The party', facts: new Map(holdings(file, PARTY)), implied: new Map() };
  return new Map([
    ...characters.where(file, ...among).map((each) => [each.id, characterFacts(file, each)] as const),
    ...[...pilotedBy(file, ids), ...vehicles.where(file, ...among)].map(
      (each) => [each.id, vehicleFacts(file, each)] as const,
    ),
    [PARTY, purse],
  ]);
}
