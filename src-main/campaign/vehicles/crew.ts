import type { Character } from '#shared/characters.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import type { Post, Rider, Riders } from '#main/rules/vehicles/vehicle-rules.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { statusOf } from '../characters/conditions.ts';
import { personOf } from '../characters/person.ts';
import { enforce } from '../overrides/overrides.ts';
import { rulesOf } from '../ruleset.ts';
import { machineFor, vehicleRulesOf, vehicles } from './vehicles.ts';

export function pilotOf(file: CampaignFile, { pilotId }: Vehicle): Character | undefined {
  return characters.live(file, pilotId);
}

/** Those at a post who are still in play. Anyone dead, retired or deleted leaves their place free. */
export function crewAt(file: CampaignFile, { crew }: Vehicle, postId: string): Character[] {
  return crew
    .filter(({ post, characterId }) => post === postId && statusOf(file, characterId) === 'active')
    .flatMap(({ characterId }) => characters.among(file, [characterId]));
}

/** The vehicle's posts, then any that it has lost to a change of design while people still hold them. */
export function postsOf(file: CampaignFile, vehicle: Vehicle): Post[] {
  const posts = vehicleRulesOf(file).posts(machineFor(file, vehicle));
  const gone = new Set(
    vehicle.crew.map(({ post }) => post).filter((post) => !posts.some(({ id }) => id === post)),
  );
  const held = [...gone].filter((id) => crewAt(file, vehicle, id).length > 0);
  return [...posts, ...held.map((id) => ({ id, name: 'No place aboard', places: 0, templateId: null }))];
}

export function postOf(file: CampaignFile, vehicle: Vehicle, postId: string): Post {
  const post = postsOf(file, vehicle).find(({ id }) => id === postId);
  if (!post) throw new Refusal(`${vehicle.name} has no post "${postId}".`);
  return post;
}

export function ridersOf(file: CampaignFile, vehicle: Vehicle): Riders {
  function rider(character: Character): Rider {
    const person = personOf(file, character);
    return { id: character.id, person, sheet: rulesOf(file).people.sheet(person) };
  }
  const pilot = pilotOf(file, vehicle);
  return { pilot: pilot ? rider(pilot) : null, at: (postId) => crewAt(file, vehicle, postId).map(rider) };
}

export function leaveCrew(file: CampaignFile, vehicle: Vehicle, characterId: Id): Vehicle {
  return vehicles.update(file, vehicle.id, {
    crew: vehicle.crew.filter((member) => member.characterId !== characterId),
  });
}

/** Someone whom the GM has chosen to put aboard. */
export function riderOf(file: CampaignFile, characterId: Id): Character {
  const rider = characters.get(file, characterId);
  if (rider.draft) throw new Refusal(`${rider.name} is still a draft. Finish them first.`);
  if (statusOf(file, characterId) === 'dead')
    throw new Refusal(`${rider.name} is dead, and cannot be put aboard.`);
  return rider;
}

/** Crew who followed the old pilot, or nobody, follow the new one if their post is one that the game rates. */
export function setPilot(file: CampaignFile, vehicle: Vehicle, pilotId: Id | null): Vehicle {
  if (pilotId === null) return vehicles.update(file, vehicle.id, { pilotId });
  const manned = leaveCrew(file, vehicle, characters.get(file, pilotId).id);
  for (const post of postsOf(file, manned).filter(({ templateId }) => templateId !== null)) {
    for (const { id, kind, leaderId } of crewAt(file, manned, post.id)) {
      if (kind === 'npc' && (leaderId === null || leaderId === vehicle.pilotId))
        characters.update(file, id, { leaderId: pilotId });
    }
  }
  return vehicles.update(file, vehicle.id, { pilotId });
}

/** Everything on whose crew a character is. */
export function crewedBy(file: CampaignFile, characterId: Id): Vehicle[] {
  return vehicles.where(
    file,
    `EXISTS (SELECT 1 FROM json_each(crew) WHERE value ->> 'characterId' = ?) ORDER BY id`,
    characterId,
  );
}

/** Nobody rides in two places, so this takes them off any other crew. */
export function joinCrew(
  file: CampaignFile,
  vehicleId: Id,
  character: Character,
  postId: string,
  override?: string,
): void {
  for (const other of crewedBy(file, character.id)) leaveCrew(file, other, character.id);
  const vehicle = vehicles.get(file, vehicleId);
  if (vehicle.pilotId === character.id) throw new Refusal(`${character.name} is already at the controls.`);
  const post = postOf(file, vehicle, postId);
  const full = crewAt(file, vehicle, postId).length >= post.places;
  enforce(
    file,
    vehicleId,
    [full && `${vehicle.name} has no free place for ${character.name} (${post.name}: ${post.places}).`],
    override,
  );
  vehicles.update(file, vehicleId, { crew: [...vehicle.crew, { characterId: character.id, post: postId }] });
}
