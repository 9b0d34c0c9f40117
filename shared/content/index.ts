import type { z } from 'zod';
import { adventureSchema, primerSchema } from './adventures.ts';
import { readyEncounterSchema } from './encounters.ts';
import { frameSchema } from './frames.ts';
import { itemSchema } from './items.ts';
import { featureSchema, ratingSchema, readyMadeSchema, templateSchema } from './people.ts';
import { supportSchema } from './supports.ts';
import { randomTableSchema } from './tables.ts';
import { fittingSchema, vehicleModelSchema } from './vehicles.ts';

/** Every kind of content. A game's entries of one kind are in `resources/games/<id>/<kind>.json`. */
export const contentSchemas = {
  ratings: ratingSchema,
  features: featureSchema,
  templates: templateSchema,
  people: readyMadeSchema,
  items: itemSchema,
  vehicles: vehicleModelSchema,
  fittings: fittingSchema,
  supports: supportSchema,
  frames: frameSchema,
  encounters: readyEncounterSchema,
  tables: randomTableSchema,
  adventures: adventureSchema,
  primers: primerSchema,
};

export type ContentKind = keyof typeof contentSchemas;
export const contentKinds = Object.keys(contentSchemas) as ContentKind[];

export type EntryOf<Kind extends ContentKind> = z.infer<(typeof contentSchemas)[Kind]>;

/** Entries by id, in the order that the game lists them. */
export type Content = { [Kind in ContentKind]: ReadonlyMap<string, EntryOf<Kind>> };
