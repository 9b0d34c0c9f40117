import type { Id } from '#shared/fields.ts';
import { damageChangeSchema, type DamageChange, type Vehicle } from '#shared/vehicles.ts';
import type { VehicleState } from '#main/rules/vehicles/machine.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { sessionIdOr } from '../sessions/sessions.ts';
import { partsOf } from './parts.ts';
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

/** Stores what has happened to a vehicle, in the current session unless another is named. */
export function saveState(
  file: CampaignFile,
  vehicleId: Id,
  changes: Partial<VehicleState>,
  sessionId?: Id | null,
): Vehicle {
  const { mounts, damage, destroyed } = changes;
  const before = partsOf(file, vehicles.get(file, vehicleId));
  const saved = vehicles.update(file, vehicleId, { mounts, damage, destroyed });
  for (const { id: part, steps: became } of partsOf(file, saved)) {
    const was = before.find(({ id }) => id === part)?.steps ?? 0;
    if (was !== became)
      record(file, { vehicleId, part, was, became, sessionId: sessionIdOr(file, sessionId) });
  }
  return saved;
}
