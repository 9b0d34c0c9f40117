import { type Character, statusTrack } from '#shared/characters.ts';
import { formatAmount, formatNumber } from '#shared/currency.ts';
import type { Id } from '#shared/fields.ts';
import { PARTY } from '#shared/ledger.ts';
import { sum, sumOf } from '#shared/numbers.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import { counted, listed } from '#shared/wording.ts';
import { ratingValue } from '#main/rules/ratings.ts';
import { type CampaignFile, type ChangedRows } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { conditionsOf } from '../characters/conditions.ts';
import { currentBuild } from '../characters/person.ts';
import { gearOf } from '../equipment/possessions.ts';
import { balancesOf } from '../ledger/ledger.ts';
import { missions } from '../missions/missions.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { allowanceOf } from '../support/allowance.ts';
import { crewAt, pilotOf, postsOf } from '../vehicles/crew.ts';
import { describeWeapons, fittedWeapons } from '../vehicles/loadouts.ts';
import { vehicles } from '../vehicles/vehicles.ts';

type Fact = [key: string, { what: string; text: string }];

/** How a character, a vehicle, a mission or the party stands, as text to compare: "Gunnery" is "5D+1". */
export interface Facts {
  name: string;
  facts: Map<Fact[0], Fact[1]>;
  /** What goes without saying, such as a skill that follows its attribute. It is compared only if one side has it. */
  implied: Map<Fact[0], Fact[1]>;
}

function fact(key: string, what: string, text: string | number): Fact {
  return [key, { what, text: String(text) }];
}

function holdings(file: CampaignFile, holderId: Id): Fact[] {
  const balances = balancesOf(file, holderId);
  return [
    ...rulesOf(file).currencies.map((each) => {
      const format = each.unit === each.name ? formatNumber : formatAmount;
      return fact(`balance/${each.id}`, each.name, format(each, balances[each.id] ?? 0));
    }),
    ...gearOf(file, holderId).flatMap(({ item: { id, name }, quantity, roundsSpent }) => [
      fact(`item/${id}`, name, quantity),
      ...(roundsSpent > 0 ? [fact(`fired/${id}`, `${name}, rounds fired`, roundsSpent)] : []),
    ]),
  ];
}

function characterFacts(file: CampaignFile, character: Character): Facts {
  const { content, people } = rulesOf(file);
  const build = currentBuild(file, character);
  const conditions = conditionsOf(file, character.id);
  const all = [...content.ratings.values(), ...build.writeIns];
  const rated = ({ id, name }: { id: string; name: string }): Fact =>
    fact(`rating/${id}`, name, people.formatRating(ratingValue(content, build, id)));
  const facts = new Map([
    ...[statusTrack, ...people.tracks].map(({ id, name, levels }) =>
      fact(
        `track/${id}`,
        name,
        (levels.find((level) => level.id === conditions[id]) ?? levels[0])?.name ?? '',
      ),
    ),
    ...all.filter(({ id }) => build.ratings[id]).map(rated),
    ...build.features.map(({ id, subject, rank }) =>
      fact(
        `feature/${id}/${subject}`,
        entryOf(file, 'features', id).name + (subject && ` (${subject})`),
        rank,
      ),
    ),
    ...holdings(file, character.id),
  ]);
  return { name: character.name, facts, implied: new Map(all.map(rated)) };
}

function stateOf(vehicle: Vehicle): string {
  if (vehicle.destroyed) return 'destroyed';
  const steps = sum(Object.values(vehicle.damage));
  const out = vehicle.mounts.filter(({ lost }) => lost).length;
  return (
    listed(
      [steps > 0 && `${steps} damage`, out > 0 && `${out} knocked out`].filter((part) => part !== false),
    ) || 'sound'
  );
}

function vehicleFacts(file: CampaignFile, vehicle: Vehicle): Facts {
  const fired = sumOf(vehicle.mounts, ({ spent }) => spent);
  const crew = postsOf(file, vehicle).flatMap(({ id }) => crewAt(file, vehicle, id));
  const weapons = fittedWeapons(file, vehicle).toSorted((a, b) => a.fittingId.localeCompare(b.fittingId));
  const facts = new Map([
    fact('state', 'State', vehicle.deleted ? 'deleted' : stateOf(vehicle)),
    fact('pilot', 'Pilot', pilotOf(file, vehicle)?.name ?? 'nobody'),
    fact('crew', 'Crew', counted(crew.length, 'person', 'people')),
    fact('weapons', 'Weapons', describeWeapons(file, weapons)),
    fact('fired', 'Ammunition', fired > 0 ? `${fired} fired` : 'full'),
  ]);
  return { name: vehicle.name, facts, implied: new Map() };
}

function factsOfOne(file: CampaignFile, id: Id): Facts | undefined {
  if (id === PARTY) return { name: 'The party', facts: new Map(holdings(file, PARTY)), implied: new Map() };
  const [character, vehicle, mission] = [
    characters.find(file, id),
    vehicles.find(file, id),
    missions.live(file, id),
  ];
  if (character) return characterFacts(file, character);
  if (vehicle) return vehicleFacts(file, vehicle);
  if (!mission || !rulesOf(file).support?.allowance) return undefined;
  const left = fact('allowance', 'Supports left', allowanceOf(file, mission).left);
  return { name: mission.name, facts: new Map([left]), implied: new Map() };
}

/** The facts of those characters, vehicles and missions that exist, and of the party purse, by id. */
export function factsOf(file: CampaignFile, ids: readonly Id[]): Map<Id, Facts> {
  return new Map(
    ids.flatMap((id) => {
      const facts = factsOfOne(file, id);
      return facts ? [[id, facts] as const] : [];
    }),
  );
}

/** The tables that hold the books, each with the column that says whose a row is. */
const OWNERS = {
  characters: 'id',
  advances: 'characterId',
  condition_changes: 'characterId',
  ledger: 'holderId',
  possessions: 'holderId',
  vehicles: 'id',
  missions: 'id',
};

/** Everyone and everything whose books these rows are part of, oldest first and the party last. */
export function holdersIn(file: CampaignFile, changed: ChangedRows): Id[] {
  const among = (select: string, table: string): Id[] =>
    file
      .all<{ id: Id }>(
        `${select} IN (SELECT value FROM json_each(?))`,
        JSON.stringify([...(changed.get(table) ?? [])]),
      )
      .map(({ id }) => id);
  const ids = [
    ...Object.entries(OWNERS).flatMap(([table, column]) =>
      among(`SELECT ${column} AS id FROM ${table} WHERE id`, table),
    ),
    // The latest change of a condition is the one that stands, and a session that moves takes its changes with it.
    ...among('SELECT DISTINCT characterId AS id FROM condition_changes WHERE sessionId', 'sessions'),
  ];
  // An allowance also follows its team, and requests that have no mission of their own.
  const going = missions.where(file, `state <> 'ended'`).map(({ id }) => id);
  return [...new Set([...ids, ...going])].sort((a, b) => Number(a === PARTY) - Number(b === PARTY) || a - b);
}
