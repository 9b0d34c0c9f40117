import { z } from 'zod';
import { fittedSchema, vehicleRatings } from './content/vehicles.ts';
import { id, key, name, prose } from './fields.ts';

export const MOST_FITTINGS = 60;

/** A fitting in its place on one vehicle. Its id is unique on that vehicle. */
export const mountSchema = fittedSchema.extend({
  id,
  /** Rounds fired since the last resupply. */
  spent: z.int().min(0),
  /** Knocked out until repaired. */
  lost: z.boolean(),
});
export type Mount = z.infer<typeof mountSchema>;

export const vehicleSchema = z.object({
  id,
  name,
  /** Null for one that the GM rates from nothing. */
  modelId: key.nullable(),
  /** The option picked for each of the model's choices. */
  choices: z.record(key, key),
  /** What the GM has added to each of the model's ratings. */
  customised: vehicleRatings,
  mounts: z.array(mountSchema).max(MOST_FITTINGS),
  /** Steps taken along each damage track. */
  damage: z.record(key, z.int().min(0)),
  destroyed: z.boolean(),
  pilotId: id.nullable(),
  crew: z.array(z.object({ characterId: id, post: key })).max(200),
  /** Never shown to players. */
  notes: prose,
  deleted: z.boolean(),
});
export type Vehicle = z.infer<typeof vehicleSchema>;

/** Harm to one part of a vehicle, or its mending, in the session that it counts in. */
export const damageChangeSchema = z.object({
  id,
  vehicleId: id,
  part: key,
  was: z.int().min(0),
  became: z.int().min(0),
  sessionId: id.nullable(),
  deleted: z.boolean(),
});
export type DamageChange = z.infer<typeof damageChangeSchema>;

/** A vehicle's weapons, kept under a name to fit again, or as one mission's. */
export const loadoutSchema = z.object({
  id,
  vehicleId: id,
  name,
  weapons: z.array(fittedSchema).max(MOST_FITTINGS),
  missionId: id.nullable(),
  deleted: z.boolean(),
});
export type Loadout = z.infer<typeof loadoutSchema>;

/** The vehicle that a character was given with their template's kit, and the design that it was then. */
export const kitVehicleSchema = z.object({
  id,
  characterId: id,
  vehicleId: id,
  modelId: key,
  fittings: z.array(key),
  /** A change of template deleted the vehicle, and a change back returns it. */
  takenBack: z.boolean(),
  deleted: z.boolean(),
});
