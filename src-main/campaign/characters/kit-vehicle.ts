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

/** One that has been wrecked, deleted or handed to another pilot is left as it is. */
function takeBack(file: CampaignFile, { id, name }: Character): string | false {
  const given = givenTo(file, id);
  const vehicle = given && vehicles.find(file, given.vehicleId);
  if (!vehicle) return false;
  kitVehicles.update(file, given.id, { deleted: true });
  if (vehicle.deleted || vehicle.destroyed || vehicle.pilotId !== id)
    return `This takes back the vehicle that came with the kit, but ${name} no longer has the ${titleOf(file, vehicle)}.`;
  vehicles.update(file, vehicle.id, { deleted: true });
  return false;
}

/**
 * A vehicle comes and goes with the kit, and is also swapped when another design is chosen for it. Says what was no
 * longer there to take.
 */
export function changeVehicle(file: CampaignFile, character: Character, withKit: boolean): string | false {
  const { id: characterId, build, kitFrom } = character;
  const [due, given] = [vehicleDue(file, build), givenTo(file, characterId)];
  const rechosen = given && build.modelId && given.modelId !== due?.modelId;
  if (!(kitFrom === build.templateId ? rechosen : withKit)) return false;
  const gone = takeBack(file, character);
  if (due) {
    const { id: vehicleId, mounts } = due.fittings.reduce(withFitting, addVehicle(file, due));
    vehicles.update(file, vehicleId, { mounts, pilotId: characterId });
    kitVehicles.insert(file, { characterId, vehicleId, modelId: due.modelId });
  }
  return gone;
}
