import type { Id } from '#shared/fields.ts';
import { clamp } from '#shared/numbers.ts';
import { damageChangeSchema, type DamageChange, type Vehicle } from '#shared/vehicles.ts';
import type { VehicleState } from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { sessionIdOr, sessionNumberOf, sessions } from '../sessions/sessions.ts';
import { loadsOf, partsOf, withPart, WRECK, type Part } from './parts.ts';
import { vehicles } from './vehicles.ts';

/** A vehicle keeps how it stands now. These say how it came to, so that a past session can be amended. */
export const damageChanges = table('damage_changes', 'change of damage', damageChangeSchema);

/** Steps taken one after another, in one session and one direction, make one row. */
function record(file: CampaignFile, change: Omit<DamageChange, 'id' | 'deleted'>): void {
  const { vehicleId, part, was, became, sessionId } = change;
  const [last] = damageChanges.where(
    file,
    'vehicleId = ? AND part = ? ORDER BY id DESC LIMIT 1',
    vehicleId,
    part,
  );
  const continues = last?.sessionId === sessionId && last.became === was && was > last.was === became > was;
  if (continues) damageChanges.update(file, last.id, { became });
  else damageChanges.insert(file, change);
}

function countedParts(file: CampaignFile, vehicle: VehicleState): Part[] {
  return [...partsOf(file, vehicle), ...loadsOf(file, vehicle)];
}

const sessionNumber = sessionNumberOf('damage_changes');

/**
 * Plays a part's changes again from the first, as far as a place in a session. Harm adds up, and mending brings it
 * down to where it did then.
 */
export function stepsAt(
  file: CampaignFile,
  vehicleId: Id,
  part: Part,
  number = Infinity,
  place = Infinity,
): number {
  const [condition, ...values] = ['vehicleId = ? AND part = ?', vehicleId, part.id] as const;
  const first = file.get<{ was: number }>(
    `SELECT was FROM damage_changes WHERE ${condition} ORDER BY id`,
    ...values,
  );
  return damageChanges
    .where(
      file,
      `${condition} AND (${sessionNumber}, id) < (?, ?) ORDER BY ${sessionNumber}, id`,
      ...values,
      number,
      place,
    )
    .reduce(
      (now, { was, became }) =>
        became > was ? Math.min(now + became - was, part.most) : Math.min(now, became),
      first?.was ?? part.steps,
    );
}

/** Whether it is on record as destroyed, whatever its damage comes to. */
export function isMarkedWreck(file: CampaignFile, vehicle: Vehicle): boolean {
  return partsOf(file, vehicle).some((part) => part.id === WRECK && stepsAt(file, vehicle.id, part) > 0);
}

/** A vehicle with the parts that have changed since a session played again, up to the session with that number. */
function replayed(file: CampaignFile, vehicle: Vehicle, since: number, upTo: number): Vehicle {
  const later = damageChanges.where(file, `vehicleId = ? AND ${sessionNumber} > ?`, vehicle.id, since);
  if (later.length === 0) return vehicle;
  return countedParts(file, vehicle)
    .filter(({ id }) => later.some(({ part }) => part === id))
    .reduce(
      (state, part) => ({
        ...state,
        ...withPart(file, state, part.id, stepsAt(file, vehicle.id, part, upTo)),
      }),
      vehicle,
    );
}

function numberOf(file: CampaignFile, sessionId: Id | null | undefined): number {
  return sessions.find(file, sessionIdOr(file, sessionId))?.number ?? 0;
}

/** A vehicle with the damage and ammunition that a session left it: the current one, unless another is named. */
export function vehicleIn(file: CampaignFile, vehicleId: Id, sessionId?: Id | null): Vehicle {
  const number = numberOf(file, sessionId);
  return replayed(file, vehicles.get(file, vehicleId), number, number);
}

/**
 * Stores what became of a vehicle as `vehicleIn` gave it, with whatever later sessions did on top. `serviced` parts
 * are recorded even if they needed nothing, since harm from before may yet be entered. Returns it as it was left then.
 */
export function saveState(
  file: CampaignFile,
  vehicleId: Id,
  changes: Partial<VehicleState>,
  when?: Id | null,
  serviced: readonly Part[] = [],
): Vehicle {
  const sessionId = sessionIdOr(file, when);
  const then = vehicleIn(file, vehicleId, sessionId);
  const { mounts = then.mounts, damage = then.damage, destroyed = then.destroyed } = changes;
  const left = { ...then, mounts, damage, destroyed };
  const before = countedParts(file, then);
  for (const { id: part, steps: became } of countedParts(file, left)) {
    const was = before.find(({ id }) => id === part)?.steps ?? 0;
    // Losing the last of a fatal track does not put a wreck right.
    if (part === WRECK && destroyed && became === 0) continue;
    if (was !== became || serviced.some(({ id }) => id === part))
      record(file, { vehicleId, part, was, became, sessionId });
  }
  const today = replayed(file, left, numberOf(file, sessionId), Infinity);
  vehicles.update(file, vehicleId, { ...today, destroyed: today.destroyed || isMarkedWreck(file, today) });
  return left;
}

/** Stores what was done to a vehicle as it stands today, as changes that count in a session. */
export function saveChanges(
  file: CampaignFile,
  today: Vehicle,
  after: VehicleState,
  sessionId: Id | null,
): void {
  const then = vehicleIn(file, today.id, sessionId);
  const stepsOf = (state: VehicleState, part: string): number =>
    countedParts(file, state).find(({ id }) => id === part)?.steps ?? 0;
  const left = countedParts(file, today)
    .filter(({ id, steps }) => steps !== stepsOf(then, id))
    .reduce(
      (state, { id, steps, most }) =>
        withPart(file, state, id, clamp(stepsOf(then, id) + stepsOf(after, id) - steps, 0, most)),
      after,
    );
  saveState(file, today.id, left, sessionId);
}
