import { fittedSchema, type Fitted } from '#shared/content/vehicles.ts';
import type { Id } from '#shared/fields.ts';
import type { Mission } from '#shared/missions.ts';
import { loadoutSchema, type Loadout, type Vehicle } from '#shared/vehicles.ts';
import { timesOver } from '#shared/wording.ts';
import { mountsOf, systemsOf, weaponsOf } from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { entryOf } from '../ruleset.ts';
import { machineFor, pilotedBy, vehicles } from './vehicles.ts';

export const loadouts = table('loadouts', 'loadout', loadoutSchema);

export function loadoutsOf(file: CampaignFile, vehicleId: Id): Loadout[] {
  return loadouts.where(file, 'vehicleId = ? ORDER BY id', vehicleId);
}

export function fittedWeapons(file: CampaignFile, vehicle: Vehicle): Fitted[] {
  return fittedSchema.array().parse(weaponsOf(machineFor(file, vehicle)));
}

/** "2 × Brilliant Missiles, Cannon". */
export function describeWeapons(file: CampaignFile, weapons: readonly Fitted[]): string {
  const kinds = [...Map.groupBy(weapons, ({ fittingId }) => fittingId)];
  const names = kinds.map(([id, { length }]) => timesOver(length, entryOf(file, 'fittings', id).name));
  return names.join(', ') || 'Unarmed';
}

export function nextMountId({ mounts }: Vehicle): Id {
  return Math.max(0, ...mounts.map(({ id }) => id)) + 1;
}

/** The vehicle with these weapons in place of its own. One that stays aboard keeps its damage and empty racks. */
export function withWeapons(file: CampaignFile, vehicle: Vehicle, weapons: readonly Fitted[]): Vehicle {
  const machine = machineFor(file, vehicle);
  const before = Map.groupBy(weaponsOf(machine), ({ fittingId }) => fittingId);
  const mounts = mountsOf(weapons, nextMountId(vehicle)).map((mount) => {
    const old = before.get(mount.fittingId)?.shift();
    return old ? { ...mount, id: old.id, spent: old.spent, lost: old.lost } : mount;
  });
  return { ...vehicle, mounts: [...mounts, ...systemsOf(machine)] };
}

/** A mission keeps its own copy, so changing a saved loadout never rewrites what was flown. */
export function planLoadout(
  file: CampaignFile,
  vehicleId: Id,
  missionId: Id,
  { name, weapons }: Pick<Loadout, 'name' | 'weapons'>,
): Loadout {
  const planned = loadoutsOf(file, vehicleId).find((loadout) => loadout.missionId === missionId);
  return planned
    ? loadouts.update(file, planned.id, { name, weapons })
    : loadouts.insert(file, { vehicleId, missionId, name, weapons });
}

/** As a mission starts: fits what was planned for it, and notes what the rest of its team is carrying. */
export function armForMission(file: CampaignFile, mission: Mission): void {
  const planned = new Map(
    loadouts.where(file, 'missionId = ?', mission.id).map((loadout) => [loadout.vehicleId, loadout]),
  );
  for (const [vehicleId, { weapons }] of planned) {
    const [vehicle] = vehicles.where(file, 'id = ? AND NOT destroyed', vehicleId);
    if (vehicle) vehicles.update(file, vehicleId, { mounts: withWeapons(file, vehicle, weapons).mounts });
  }
  for (const vehicle of pilotedBy(file, mission.team)) {
    const weapons = fittedWeapons(file, vehicle);
    if (planned.has(vehicle.id) || vehicle.destroyed || weapons.length === 0) continue;
    planLoadout(file, vehicle.id, mission.id, { name: 'As fitted', weapons });
  }
}
