import { ammunitionOf, type VehicleState } from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { machineFor, vehicleRulesOf } from './vehicles.ts';

/** Anything about a vehicle that harm changes: a damage track, a fitting, or its being a wreck. */
export interface Part {
  id: string;
  name: string;
  steps: number;
  most: number;
}

export const WRECK = 'wreck';
const trackPart = (id: string): string => `track-${id}`;
/** A new fitting may be given the place of one that has gone. */
const mountPart = (id: number, fittingId: string): string => `mount-${id}-${fittingId}`.slice(0, 80);
const loadPart = (id: number, fittingId: string): string => `load-${id}-${fittingId}`.slice(0, 80);

function isSpent(file: CampaignFile, vehicle: VehicleState): boolean {
  return vehicleRulesOf(file)
    .tracks(machineFor(file, vehicle))
    .some(({ id, fatal, most }) => fatal && most > 0 && (vehicle.damage[id] ?? 0) >= most);
}

/** A vehicle that a fatal track has destroyed is no wreck besides, so that taking back the damage is enough. */
export function partsOf(file: CampaignFile, vehicle: VehicleState): Part[] {
  const machine = machineFor(file, vehicle);
  return [
    ...vehicleRulesOf(file)
      .tracks(machine)
      .map(({ id, name, most }) => ({ id: trackPart(id), name, most, steps: vehicle.damage[id] ?? 0 })),
    ...machine.mounts.map(({ id, fitting, lost }) => ({
      id: mountPart(id, fitting.id),
      name: `${fitting.name} knocked out`,
      most: 1,
      steps: Number(lost),
    })),
    { id: WRECK, name: 'Destroyed', most: 1, steps: Number(vehicle.destroyed && !isSpent(file, vehicle)) },
  ];
}

/** The rounds fired from each weapon are followed like damage, though they are no harm. */
export function loadsOf(file: CampaignFile, vehicle: VehicleState): Part[] {
  return machineFor(file, vehicle).mounts.flatMap((mount) => {
    const most = ammunitionOf(mount)?.full;
    const { id, fitting, spent } = mount;
    return most === undefined ? [] : { id: loadPart(id, fitting.id), name: fitting.name, most, steps: spent };
  });
}

export function withPart(
  file: CampaignFile,
  vehicle: VehicleState,
  part: string,
  steps: number,
): VehicleState {
  const tracks = vehicleRulesOf(file).tracks(machineFor(file, vehicle));
  const track = tracks.find(({ id }) => trackPart(id) === part);
  const changed = {
    ...vehicle,
    damage: track ? { ...vehicle.damage, [track.id]: steps } : vehicle.damage,
    mounts: vehicle.mounts.map((mount) => {
      if (loadPart(mount.id, mount.fittingId) === part) return { ...mount, spent: steps };
      return mountPart(mount.id, mount.fittingId) === part ? { ...mount, lost: steps > 0 } : mount;
    }),
  };
  const wrecked = part === WRECK ? steps > 0 : vehicle.destroyed && !isSpent(file, vehicle);
  return { ...changed, destroyed: wrecked || isSpent(file, changed) };
}
