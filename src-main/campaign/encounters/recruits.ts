import type { Character } from '#shared/characters.ts';
import type { Source } from '#shared/content/encounters.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import type { Recruit } from '#main/rules/encounter/fight-rules.ts';
import type { Person } from '#main/rules/people.ts';
import { mountsOf, stockState } from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { usesOf } from '../characters/feature-uses.ts';
import { personOf, strangerWith } from '../characters/person.ts';
import { balancesOf } from '../ledger/ledger.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { crewAt, postsOf } from '../vehicles/crew.ts';
import { writeOrigin } from './origin.ts';

export type LibrarySource = Extract<Source, { from: 'library' }>;

/** A ready-made person as printed, or with no id an unremarkable one. */
function libraryPerson(file: CampaignFile, personId: string | null, name: string): Person {
  const entry = personId === null ? null : entryOf(file, 'people', personId);
  const build = entry?.build ?? rulesOf(file).people.startingBuild(null);
  return { name, kind: 'npc', ...strangerWith(file, build, entry?.kit ?? []) };
}

export function crewOf(file: CampaignFile, vehicle: Vehicle): { post: string; character: Character }[] {
  return postsOf(file, vehicle).flatMap(({ id }) =>
    crewAt(file, vehicle, id).map((character) => ({ post: id, character })),
  );
}

function aboard(file: CampaignFile, vehicle: Vehicle): Recruit['vehicle'] {
  const { modelId, choices, customised, mounts, damage, destroyed } = vehicle;
  return {
    state: { modelId, choices, customised, mounts, damage, destroyed },
    crew: crewOf(file, vehicle).map(({ post, character }) => ({
      post,
      name: character.name,
      origin: writeOrigin({ characterId: character.id, vehicleId: null }),
      person: personOf(file, character),
    })),
  };
}

/** A character, a vehicle, or the one in the other, as they stand now. */
export function campaignRecruit(
  file: CampaignFile,
  character: Character | undefined,
  vehicle: Vehicle | undefined,
): Recruit {
  const name = character?.name ?? vehicle?.name ?? '';
  return {
    name,
    origin: writeOrigin({ characterId: character?.id ?? null, vehicleId: vehicle?.id ?? null }),
    person: character ? personOf(file, character) : libraryPerson(file, null, name),
    purse: character ? balancesOf(file, character.id) : {},
    uses: character && usesOf(file, character.id),
    vehicle: vehicle ? aboard(file, vehicle) : null,
  };
}

export function libraryName(file: CampaignFile, { name, personId, modelId }: LibrarySource): string {
  const person = personId === null ? null : entryOf(file, 'people', personId);
  const entry = modelId === null ? person : entryOf(file, 'vehicles', modelId);
  if (!entry) throw new Refusal('A group from the library needs a person, a vehicle or both.');
  return name.trim() || entry.name;
}

function libraryVehicle(
  file: CampaignFile,
  { modelId, choices, fittings, crew }: LibrarySource,
): Recruit['vehicle'] {
  if (modelId === null) return null;
  const stock = stockState(entryOf(file, 'vehicles', modelId));
  const added = fittings.map((id) => ({ fittingId: entryOf(file, 'fittings', id).id }));
  return {
    state: { ...stock, choices, mounts: [...stock.mounts, ...mountsOf(added, stock.mounts.length + 1)] },
    crew: crew.map(({ post, personId }) => {
      const { name } = entryOf(file, 'people', personId);
      return { post, name, origin: '', person: libraryPerson(file, personId, name) };
    }),
  };
}

export function libraryRecruit(file: CampaignFile, source: LibrarySource, name: string): Recruit {
  return {
    name,
    origin: '',
    person: libraryPerson(file, source.personId, name),
    purse: source.personId === null ? {} : { ...entryOf(file, 'people', source.personId).opening },
    vehicle: libraryVehicle(file, source),
  };
}
