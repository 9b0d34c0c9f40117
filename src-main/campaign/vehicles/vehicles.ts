import type { Id } from '#shared/fields.ts';
import { vehicleSchema, type Vehicle } from '#shared/vehicles.ts';
import { machineOf, stockState, type Machine, type VehicleState } from '#main/rules/vehicles/machine.ts';
import { plainVehicles } from '#main/rules/vehicles/plain.ts';
import type { VehicleRules } from '#main/rules/vehicles/vehicle-rules.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { entryOf, rulesOf } from '../ruleset.ts';

export const vehicles = table('vehicles', 'vehicle', vehicleSchema);

export function vehicleRulesOf(file: CampaignFile): VehicleRules {
  return rulesOf(file).vehicles ?? plainVehicles();
}

export function machineFor(file: CampaignFile, vehicle: VehicleState): Machine {
  return machineOf(rulesOf(file).content, vehicle);
}

/** What these characters pilot, wrecks included. */
export function pilotedBy(file: CampaignFile, pilotIds: readonly Id[]): Vehicle[] {
  return vehicles.where(
    file,
    'pilotId IN (SELECT value FROM json_each(?)) ORDER BY id',
    JSON.stringify(pilotIds),
  );
}

/** Copies a design out of the library. With no design, the GM rates it from nothing. */
export function addVehicle(
  file: CampaignFile,
  { modelId, name }: { modelId: string | null; name?: string },
): Vehicle {
  const model = modelId === null ? null : entryOf(file, 'vehicles', modelId);
  return vehicles.insert(file, {
    ...stockState(model),
    name: name ?? model?.name ?? 'New vehicle',
    pilotId: null,
    crew: [],
    notes: '',
  });
}

/** `Black Mamba “Sidewinder”`, or the name alone where it already says what it is. */
export function titleOf(file: CampaignFile, { name, modelId }: Vehicle): string {
  const model = modelId === null ? '' : entryOf(file, 'vehicles', modelId).name;
  return name.includes(model) ? name : `${model} “${name}”`;
}
