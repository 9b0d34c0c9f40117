import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { DamageChange, Vehicle } from '#shared/vehicles.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { COUNTS_IN, sessions } from '../sessions/sessions.ts';
import { damageChanges, isMarkedWreck, stepsAt } from '../vehicles/damage.ts';
import { partsOf, withPart, type Part } from '../vehicles/parts.ts';
import { vehicles } from '../vehicles/vehicles.ts';

function partNamed(file: CampaignFile, vehicle: Vehicle, id: string): Part {
  const part = partsOf(file, vehicle).find((each) => each.id === id);
  if (!part) throw new Refusal(`${vehicle.name} has no such part.`);
  return part;
}

/** "Hit points lost +3", "Cannon knocked out", "Destroyed, put right". */
function changeText({ name, most }: Part, { was, became }: Pick<DamageChange, 'was' | 'became'>): string {
  if (became > was) return most > 1 ? `${name} +${became - was}` : name;
  return became > 0 ? `${name}, back to ${became}` : `${name}, put right`;
}

function settle(file: CampaignFile, vehicle: Vehicle, part: Part): string[] {
  const steps = stepsAt(file, vehicle.id, part);
  const { mounts, damage, ...settled } = withPart(file, vehicle, part.id, steps);
  const destroyed = settled.destroyed || isMarkedWreck(file, vehicle);
  vehicles.update(file, vehicle.id, { mounts, damage, destroyed });
  if (steps === part.steps) return [`What happened to ${vehicle.name} afterwards leaves it as it is today.`];
  return vehicle.destroyed && !destroyed && vehicle.pilotId === null
    ? [`${vehicle.name} is back in service, with nobody aboard.`]
    : [];
}

/** What a session did to vehicles and parts that are still there. */
export function damageIn(file: CampaignFile, sessionId: Id): { id: Id; holder: string; label: string }[] {
  return damageChanges.where(file, `${COUNTS_IN} ORDER BY id`, sessionId).flatMap((change) => {
    const vehicle = vehicles.live(file, change.vehicleId);
    const part = vehicle && partsOf(file, vehicle).find(({ id }) => id === change.part);
    if (!part) return [];
    // A repair is recorded for every part, and is worth listing only for those that it mended.
    const number = sessions.find(file, change.sessionId)?.number ?? 0;
    if (change.was === change.became && stepsAt(file, vehicle.id, part, number, change.id) === 0) return [];
    return [{ id: change.id, holder: vehicle.name, label: changeText(part, change) }];
  });
}

export function strikeDamage(file: CampaignFile, change: DamageChange): [string, ...string[]] {
  const vehicle = vehicles.get(file, change.vehicleId);
  const part = partNamed(file, vehicle, change.part);
  damageChanges.update(file, change.id, { deleted: true });
  return [`Struck out for ${vehicle.name}: ${changeText(part, change)}`, ...settle(file, vehicle, part)];
}

export function addDamage(
  file: CampaignFile,
  { vehicleId, part: id, steps }: { vehicleId: Id; part: string; steps: number },
  sessionId: Id,
): [string, ...string[]] {
  const vehicle = vehicles.get(file, vehicleId);
  const part = partNamed(file, vehicle, id);
  if (steps > part.most) throw new Refusal(`${part.name} stops at ${part.most} on ${vehicle.name}.`);
  const change = damageChanges.insert(file, {
    vehicleId,
    part: id,
    was: part.steps,
    became: part.steps + steps,
    sessionId,
  });
  return [`Added for ${vehicle.name}: ${changeText(part, change)}`, ...settle(file, vehicle, part)];
}
