import type { Id } from '#shared/fields.ts';
import { sumOf } from '#shared/numbers.ts';
import { counted } from '#shared/wording.ts';
import { nth } from '#main/rules/encounter/fight.ts';
import type { VehicleState } from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { saveChanges } from '../vehicles/damage.ts';
import { vehicles } from '../vehicles/vehicles.ts';
import { merged, type Cause, type Passage } from './passages.ts';

/** The vehicle as its sheet has it now, with what the fight did on top. Whatever was fitted or removed stays so. */
function vehicleAfter(onSheet: VehicleState, entered: VehicleState, left: VehicleState): VehicleState {
  const mounts = onSheet.mounts.map((mount) => {
    const [before, after] = [entered, left].map((state) =>
      state.mounts.find(({ id, fittingId }) => id === mount.id && fittingId === mount.fittingId),
    );
    if (!before || !after) return mount;
    const spent = Math.max(0, mount.spent + after.spent - before.spent);
    return { ...mount, spent, lost: after.lost === before.lost ? mount.lost : after.lost };
  });
  const damage = Object.keys({ ...entered.damage, ...left.damage }).map((track): [string, number] => [
    track,
    merged(entered.damage[track] ?? 0, left.damage[track] ?? 0, onSheet.damage[track] ?? 0),
  ]);
  return {
    ...onSheet,
    mounts,
    damage: { ...onSheet.damage, ...Object.fromEntries(damage) },
    destroyed: left.destroyed === entered.destroyed ? onSheet.destroyed : left.destroyed,
  };
}

export function markVehicle(
  file: CampaignFile,
  vehicleId: Id,
  passages: Passage[],
  { sessionId }: Cause,
): string[] {
  const before = vehicles.live(file, vehicleId);
  if (!before || !passages.some(({ left }) => left.vehicle)) return [];
  const after = passages.reduce<VehicleState>(
    (now, { left, entered }) =>
      left.vehicle ? vehicleAfter(now, entered?.vehicle ?? now, left.vehicle) : now,
    before,
  );
  saveChanges(file, before, after, sessionId);
  if (after.destroyed) return [`${before.name} is destroyed`];
  const pairs = before.mounts.map((was, at) => ({ was, now: nth(after.mounts, at) }));
  const damaged =
    Object.entries(after.damage).some(([track, steps]) => steps > (before.damage[track] ?? 0)) ||
    pairs.some(({ was, now }) => now.lost && !was.lost);
  const fired = sumOf(pairs, ({ was, now }) => now.spent - was.spent);
  return [
    damaged && `${before.name} is damaged`,
    fired > 0 && `${before.name} fired ${counted(fired, 'round')}`,
  ].filter((mark) => mark !== false);
}
