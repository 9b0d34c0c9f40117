import type { Build } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import { onOffer } from '#shared/content/entry.ts';
import type { Template } from '#shared/content/people.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { kitVehicleSchema } from '#shared/vehicles.ts';
import { listed } from '#shared/wording.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { withFitting } from '../vehicles/building.ts';
import { addVehicle, titleOf, vehicles } from '../vehicles/vehicles.ts';

const kitVehicles = table('kit_vehicles', 'kit vehicle', kitVehicleSchema);

function givenTo(file: CampaignFile, characterId: Id): ReturnType<typeof kitVehicles.live> {
  return kitVehicles.where(file, 'characterId = ?', characterId)[0];
}

/** The vehicle that a build comes with, in the design that was chosen for it. */
function vehicleDue(
  file: CampaignFile,
  { templateId, modelId }: Pick<Build, 'templateId' | 'modelId'>,
): Template['vehicle'] {
  const { templates, vehicles } = rulesOf(file).content;
  const due = templates.get(templateId ?? '')?.vehicle;
  return due?.chosenAs && modelId && vehicles.has(modelId) ? { ...due, modelId } : due;
}

export function withVehicle(file: CampaignFile, build: Build, modelId: string | undefined): Build {
  if (modelId === undefined) return build;
  if (!vehicleDue(file, build)?.chosenAs) throw new Refusal('That template leaves no vehicle to choose.');
  return { ...build, modelId: entryOf(file, 'vehicles', modelId).id };
}

/** A template's vehicle as a line of its kit, if it has one: "Gear with Vibrorapier". */
export function vehicleLines(file: CampaignFile, templateId: string | null): string[] {
  const due = vehicleDue(file, { templateId });
  if (!due) return [];
  const fittings = listed(due.fittings.map((id) => entryOf(file, 'fittings', id).name));
  return [`${due.chosenAs ?? entryOf(file, 'vehicles', due.modelId).name}${fittings && ` with ${fittings}`}`];
}

export interface VehicleChoice {
  label: string;
  modelId: string;
  /** Why it is ours, until the GM has chosen. */
  inferred: string | null;
  designs: { id: string; name: string; group: string }[];
}

/** Null where there is nothing to choose, as for someone who has had their kit, but no vehicle with it. */
export function vehicleChoice(file: CampaignFile, { id, build, kitFrom }: Character): VehicleChoice | null {
  const due = vehicleDue(file, build);
  const hasKit = kitFrom === build.templateId;
  const given = hasKit ? givenTo(file, id) : undefined;
  if (!due?.chosenAs || (hasKit && !given)) return null;
  const modelId = given && !build.modelId ? given.modelId : due.modelId;
  const designs = new Set([...onOffer(rulesOf(file).content.vehicles), entryOf(file, 'vehicles', modelId)]);
  return {
    label: due.chosenAs,
    modelId,
    inferred: build.modelId || given ? null : 'The design is for the GM to choose. This is our suggestion.',
    designs: [...designs].map(({ id, name, group }) => ({ id, name, group })),
  };
}

type Due = NonNullable<Template['vehicle']>;
type Given = NonNullable<ReturnType<typeof givenTo>>;

function isAsDue(given: Given | undefined, { modelId, fittings }: Due): boolean {
  return given?.modelId === modelId && given.fittings.join() === fittings.join();
}

interface Swap {
  /** The sentence to `enforce`, if the old one was no longer there to take. */
  gone: string | false;
  notices: string[];
}

/** One that has been wrecked, deleted or handed to another pilot is left as it is. */
function takeBack(file: CampaignFile, { id, name }: Character): Swap {
  const given = givenTo(file, id);
  const vehicle = given && vehicles.find(file, given.vehicleId);
  if (!vehicle) return { gone: false, notices: [] };
  const takenBack = !vehicle.deleted && !vehicle.destroyed && vehicle.pilotId === id;
  const title = titleOf(file, vehicle);
  kitVehicles.update(file, given.id, { deleted: true, takenBack });
  if (!takenBack) {
    const gone = `This takes back the vehicle that came with the kit, but ${name} no longer has the ${title}.`;
    return { gone, notices: [] };
  }
  vehicles.update(file, vehicle.id, { deleted: true });
  return {
    gone: false,
    notices: [`The ${title} goes with the old kit. Changing back returns it as it is now.`],
  };
}

/** Nobody is given the same vehicle twice: the one that they had is theirs again, in whatever state it is. */
function give(file: CampaignFile, { id: characterId, name }: Character, due: Due): string {
  const former = file
    .all<{ id: Id }>('SELECT id FROM kit_vehicles WHERE characterId = ?', characterId)
    .map(({ id }) => kitVehicles.find(file, id))
    .find((each) => isAsDue(each, due));
  if (former) {
    kitVehicles.update(file, former.id, { deleted: false, takenBack: false });
    const vehicle = vehicles.update(file, former.vehicleId, former.takenBack ? { deleted: false } : {});
    return former.takenBack
      ? `${name} has the ${titleOf(file, vehicle)} back, as it was.`
      : `${name} has had the ${titleOf(file, vehicle)} of this kit already, and gets no other.`;
  }
  const { id: vehicleId, mounts } = due.fittings.reduce(withFitting, addVehicle(file, due));
  const vehicle = vehicles.update(file, vehicleId, { mounts, pilotId: characterId });
  kitVehicles.insert(file, {
    characterId,
    vehicleId,
    modelId: due.modelId,
    fittings: due.fittings,
    takenBack: false,
  });
  return `${name} gets a new ${titleOf(file, vehicle)}.`;
}

/** A vehicle comes and goes with the kit, unless both kits have it, and is swapped when another design is chosen. */
export function changeVehicle(file: CampaignFile, character: Character, withKit: boolean): Swap {
  const { id, build, kitFrom } = character;
  const [due, given] = [vehicleDue(file, build), givenTo(file, id)];
  const rechosen = given && build.modelId && given.modelId !== due?.modelId;
  if (!(kitFrom === build.templateId ? rechosen : withKit) || (due && isAsDue(given, due)))
    return { gone: false, notices: [] };
  const { gone, notices } = takeBack(file, character);
  return { gone, notices: due ? [...notices, give(file, character, due)] : notices };
}
