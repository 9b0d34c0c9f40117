import { z } from 'zod';
import { key, line, name } from '../fields.ts';
import { entrySchema } from './entry.ts';

export const rounds = z.int().min(1).max(100_000);
/** Whole dice, as in "ECM 2D". */
export const systemRating = z.int().min(1).max(20);

/** A vehicle's numbers by id. A dice code is stored as its pips. */
export const vehicleRatings = z.record(key, z.number().min(-10_000).max(10_000));

/** A weapon or system that goes on a vehicle. */
export const fittingSchema = entrySchema.extend({
  kind: z.enum(['weapon', 'system']),
  category: line,
  /** A full load. Null when it never runs out. */
  rounds: rounds.nullable().default(null),
  /** Null when it has none. */
  rating: systemRating.nullable().default(null),
});
export type Fitting = z.infer<typeof fittingSchema>;

/** A fitting as one design carries it. What is left out is as in the catalog. */
export const fittedSchema = z.object({
  fittingId: key,
  rounds: rounds.optional(),
  magazine: rounds.optional(),
  rating: systemRating.optional(),
});
export type Fitted = z.infer<typeof fittedSchema>;

/** Something to pick when building, such as type A or B. The first option is the default. */
const choiceSchema = z.object({
  id: key,
  name,
  options: z.array(z.object({ id: key, name, summary: line, adds: vehicleRatings })).min(1),
});

/** A design in the library. */
export const vehicleModelSchema = entrySchema.extend({
  group: line,
  ratings: vehicleRatings.default({}),
  /** The ratings that `inferred` speaks of. */
  inferredRatings: z.array(key).default([]),
  /** What is printed but is no number to reckon with, by its name. */
  facts: z.record(line, line).default({}),
  choices: z.array(choiceSchema).default([]),
  fitted: z.array(fittedSchema).default([]),
});
export type VehicleModel = z.infer<typeof vehicleModelSchema>;
