import type { Character } from '#shared/characters.ts';
import type { EncounterGroup, Setup, Source } from '#shared/content/encounters.ts';
import type { Id } from '#shared/fields.ts';
import { foldName } from '#shared/names.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import { filledIn } from '#main/rules/encounter/fields.ts';
import type { FightRules, Recruit } from '#main/rules/encounter/fight-rules.ts';
import type { Figure } from '#main/rules/encounter/fight.ts';
import { checkFigureLimit, checkTactic, type Contingent } from '#main/rules/encounter/start.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters, partyOf } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { openSession } from '../sessions/sessions.ts';
import { pilotedBy, vehicles } from '../vehicles/vehicles.ts';
import { readOrigin } from './origin.ts';
import { campaignRecruit, crewOf, libraryName, libraryRecruit, type LibrarySource } from './recruits.ts';

interface Candidate {
  character: Character | undefined;
  vehicle: Vehicle | undefined;
}

function inPlay(file: CampaignFile, condition: string, id: Id | null): Character[] {
  return characters
    .where(file, `NOT draft AND ${condition} ORDER BY id`, id)
    .filter((each) => statusOf(file, each.id) === 'active');
}

/** During a session, those of the party who came. */
function partyTonight(file: CampaignFile): Character[] {
  const attendance = openSession(file)?.attendance;
  return partyOf(file).filter(({ id }) => attendance?.includes(id) ?? true);
}

/** The dead, the deleted and the wrecked are left out. */
function candidatesOf(file: CampaignFile, source: Exclude<Source, LibrarySource>): Candidate[] {
  if (source.from === 'vehicle') {
    const [vehicle] = vehicles.where(file, 'id = ? AND NOT destroyed', source.id);
    if (!vehicle) return [];
    const crew = source.crewFights ? crewOf(file, vehicle) : [];
    return [
      { character: inPlay(file, 'id = ?', vehicle.pilotId)[0], vehicle },
      ...crew.map(({ character }) => ({ character, vehicle: undefined })),
    ];
  }
  const people =
    source.from === 'character'
      ? inPlay(file, 'id = ?', source.id)
      : partyTonight(file).flatMap((leader) => [
          leader,
          ...(source.followers ? inPlay(file, 'leaderId = ?', leader.id) : []),
        ]);
  return people.map((character) => ({
    character,
    vehicle: source.mounted ? pilotedBy(file, [character.id]).find(({ destroyed }) => !destroyed) : undefined,
  }));
}

function countFromLibrary(groups: readonly EncounterGroup[]): number {
  return sumOf(groups, ({ who }) => (who.from === 'library' ? who.count : 0));
}

/** Gives each recruit who has a namesake the lowest number that nobody has. */
function numbering(recruits: Recruit[], present: readonly Figure[]): (recruit: Recruit) => Recruit {
  const alike = Map.groupBy(recruits, ({ name }) => foldName(name));
  // Someone of the campaign who was taken out of the fight comes back under their own name.
  const staying = present.filter(({ status, origin }) => status !== 'removed' || !origin);
  const before = new Set(staying.map(({ name }) => foldName(name)));
  const taken = new Set([...before, ...alike.keys()]);
  return (recruit) => {
    const key = foldName(recruit.name);
    if (alike.get(key)?.length === 1 && !before.has(key) && !before.has(`${key} 1`)) return recruit;
    let number = before.has(key) ? 2 : 1;
    while (taken.has(`${key} ${number}`)) number++;
    taken.add(`${key} ${number}`);
    const name = `${recruit.name} ${number}`;
    return { ...recruit, name, person: { ...recruit.person, name } };
  };
}

/**
 * Turns groups into figures, beside any who are `present` already. Nobody enters twice, the party takes whoever is
 * left, and figures of one name are numbered.
 */
export function contingentsOf(
  file: CampaignFile,
  groups: readonly EncounterGroup[],
  present: readonly Figure[] = [],
): Contingent[] {
  checkFigureLimit(present.length + countFromLibrary(groups));
  const taken = new Set(
    present
      .filter(({ status }) => status !== 'removed')
      .flatMap(({ origin }) => Object.values(readOrigin(origin))),
  );

  function membersOf(source: Source): Recruit[] {
    if (source.from === 'library')
      return Array.from({ length: source.count }, () =>
        libraryRecruit(file, source, libraryName(file, source)),
      );
    return candidatesOf(file, source).flatMap(({ character, vehicle }) => {
      const ids = [character?.id, vehicle?.id].filter((id) => id !== undefined);
      if (ids.some((id) => taken.has(id))) return [];
      for (const id of ids) taken.add(id);
      return [campaignRecruit(file, character, vehicle)];
    });
  }

  const named = groups.map(({ who }) => (who.from === 'party' ? null : membersOf(who)));
  const contingents = groups.map(({ who, ...group }, at) => ({
    ...group,
    members: named[at] ?? membersOf(who),
  }));
  const ownName = numbering(
    contingents.flatMap(({ members }) => members),
    present,
  );
  return contingents.map(({ members, ...group }) => ({ ...group, members: members.map(ownName) }));
}

/** Refuses what could never start. Who is alive, and the board, are judged only when it does. */
export function checkSetup(file: CampaignFile, rules: FightRules, { sides, values, groups }: Setup): void {
  checkFigureLimit(countFromLibrary(groups));
  filledIn(rules.encounterFields, values);
  for (const { tactic } of sides) checkTactic(rules, tactic);
  for (const group of groups) {
    if (group.side >= sides.length) throw new Refusal(`This encounter has no side ${group.side + 1}.`);
    filledIn(rules.groupFields, group.values);
    if (group.who.from === 'library') libraryRecruit(file, group.who, libraryName(file, group.who));
  }
}
