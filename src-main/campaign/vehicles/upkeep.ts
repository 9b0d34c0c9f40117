import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Vehicle } from '#shared/vehicles.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { missions } from '../missions/missions.ts';
import { saveState, vehicleIn } from './damage.ts';
import { loadouts, loadoutsOf } from './loadouts.ts';
import { loadsOf, partsOf, WRECK } from './parts.ts';
import { machineFor, vehicleRulesOf, vehicles } from './vehicles.ts';

export function isDamaged({ damage, mounts }: Vehicle): boolean {
  return Object.values(damage).some((steps) => steps > 0) || mounts.some(({ lost }) => lost);
}

export function needsResupply({ mounts }: Vehicle): boolean {
  return mounts.some(({ spent }) => spent > 0);
}

function mended(vehicle: Vehicle): Vehicle {
  const mounts = vehicle.mounts.map((mount) => ({ ...mount, lost: false }));
  return { ...vehicle, mounts, damage: {}, destroyed: false };
}

function rearmed(vehicle: Vehicle): Vehicle {
  return { ...vehicle, mounts: vehicle.mounts.map((mount) => ({ ...mount, spent: 0 })) };
}

/** Mends everything. Without `salvage`, a loss that is entered afterwards for an earlier session stands. */
export function repair(file: CampaignFile, id: Id, sessionId?: Id | null, { salvage = true } = {}): Vehicle {
  const vehicle = vehicleIn(file, id, sessionId);
  const serviced = partsOf(file, vehicle).filter((part) => salvage || part.id !== WRECK);
  return saveState(file, id, mended(vehicle), sessionId, serviced);
}

export function resupply(file: CampaignFile, id: Id, sessionId?: Id | null): Vehicle {
  const vehicle = vehicleIn(file, id, sessionId);
  return saveState(file, id, rearmed(vehicle), sessionId, loadsOf(file, vehicle));
}

/** Sets the rounds fired from one weapon of a vehicle as `vehicleIn` gave it. */
export function setSpent(
  file: CampaignFile,
  vehicle: Vehicle,
  mountId: Id,
  spent: number,
  sessionId?: Id | null,
): void {
  const mounts = vehicle.mounts.map((mount) => (mount.id === mountId ? { ...mount, spent } : mount));
  saveState(file, vehicle.id, { mounts }, sessionId);
}

/** Sets one damage track, and returns its name. The last step of a fatal track destroys the vehicle. */
export function setDamage(
  file: CampaignFile,
  vehicle: Vehicle,
  trackId: string,
  steps: number,
  sessionId?: Id | null,
): string {
  const tracks = vehicleRulesOf(file).tracks(machineFor(file, vehicle));
  const track = tracks.find(({ id }) => id === trackId);
  if (!track)
    throw new Refusal(`${vehicle.name}’s damage is counted in ${tracks.map(({ id }) => id).join(', ')}.`);
  if (steps > track.most) throw new Refusal(`${track.name} stops at ${track.most} on ${vehicle.name}.`);
  const isFatal = (taken = 0): boolean => Boolean(track.fatal) && taken > 0 && taken >= track.most;
  // One that was marked destroyed stays so until it is repaired.
  const destroyed = isFatal(steps) || (vehicle.destroyed && !isFatal(vehicle.damage[trackId]));
  saveState(file, vehicle.id, { damage: { ...vehicle.damage, [trackId]: steps }, destroyed }, sessionId);
  return track.name;
}

/** A fresh vehicle of the same build, with nobody aboard. */
export function copyVehicle(file: CampaignFile, original: Vehicle, name: string): Vehicle {
  return vehicles.insert(file, {
    ...rearmed(mended(original)),
    name: name.slice(-500),
    pilotId: null,
    crew: [],
    notes: '',
  });
}

/** Moves a wreck's pilot, crew and loadouts to a new vehicle like it. The wreck stays on the books. */
export function replaceVehicle(file: CampaignFile, wreck: Vehicle, name = `${wreck.name} II`): Vehicle {
  if (!wreck.destroyed) throw new Refusal(`${wreck.name} has not been destroyed.`);
  const { id } = copyVehicle(file, wreck, name);
  vehicles.update(file, wreck.id, { pilotId: null, crew: [] });
  for (const loadout of loadoutsOf(file, wreck.id)) {
    const flown = loadout.missionId !== null && missions.find(file, loadout.missionId)?.state !== 'planned';
    if (!flown) loadouts.update(file, loadout.id, { vehicleId: id });
  }
  return vehicles.update(file, id, { pilotId: wreck.pilotId, crew: wreck.crew });
}
