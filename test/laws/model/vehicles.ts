import { write } from './books.ts';
import { earlierFirst, numberOf, until } from './calendar.ts';

/** How far each part has gone. Harm adds up, and mending brings a part down to where it did then. */
export function damageOf(books, { id, parts }, number) {
  const steps = {};
  const changes = until(books, books.damage, number)
    .filter(({ vehicleId }) => vehicleId === id)
    .sort(earlierFirst(books));
  for (const { part, harm, mendedTo } of changes) {
    const now = steps[part] ?? 0;
    if (parts[part]) steps[part] = harm ? Math.min(now + harm, parts[part].most) : Math.min(now, mendedTo);
  }
  return steps;
}

/** Losing the last hit point destroys a vehicle too. */
export function isWreck(books, vehicle) {
  const damage = damageOf(books, vehicle);
  return damage.wreck > 0 || damage['track-hp'] >= vehicle.parts['track-hp']?.most;
}

export function setPart(books, sessionId, vehicle, part, steps) {
  const harm = steps - (damageOf(books, vehicle)[part] ?? 0);
  const change = harm > 0 ? { harm } : { mendedTo: steps };
  if (harm !== 0) write(books, 'damage', { sessionId, vehicleId: vehicle.id, part, ...change });
}

/** It also puts right whatever is entered later for an earlier session. */
export function repair(books, sessionId, vehicle, salvages = true) {
  const damage = damageOf(books, vehicle, numberOf(books, sessionId));
  for (const part of Object.keys(vehicle.parts).filter((id) => salvages || id !== 'wreck'))
    write(books, 'damage', { sessionId, vehicleId: vehicle.id, part, mendedTo: 0, wasSound: !damage[part] });
}
