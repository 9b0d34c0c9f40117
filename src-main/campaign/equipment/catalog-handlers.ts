import { z } from 'zod';
import { amount, key, line, name } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { command, done, query } from '../endpoint.ts';
import { newEntryId, restoreEntry } from '../homebrew/homebrew.ts';
import { refuseNamesakes } from '../homebrew/namesakes.ts';
import { shippedEntry } from '../homebrew/shipped.ts';
import { entryOf, rulesOf } from '../ruleset.ts';
import { catalogOf, saveItem } from './catalog.ts';
import { statValuesOf } from './stat-fields.ts';

const editable = z
  .strictObject({
    name,
    category: name,
    summary: z.string().max(2000),
    price: amount.min(0).nullable(),
    requisition: z.boolean(),
    wearable: z.boolean(),
    ammunition: z.boolean(),
    magazine: z.int().min(1).max(100_000).nullable(),
    withdrawn: z.boolean(),
  })
  .partial();

/** By the ids of the game's stat fields. */
const values = z.record(line, z.union([line, z.boolean()])).optional();

export const catalogHandlers = {
  'catalog/list': query({
    summary: 'Lists every item, the GM’s own and withdrawn ones included. A null price is unknown, not free.',
    input: z.strictObject({}),
    run: (file) => file.remember(catalogOf),
  }),

  'catalog/form': query({
    summary: 'Gives the numbers that an item can have in this game, with one item’s values.',
    input: z.strictObject({ itemId: key.optional() }),
    run(file, { itemId }) {
      const fields = rulesOf(file).equipment.statFields;
      return { fields, values: statValuesOf(fields, itemId ? entryOf(file, 'items', itemId).stats : {}) };
    },
  }),

  'catalog/add': command({
    summary: 'Adds an item of the GM’s own, from nothing or as a copy of another.',
    input: editable.extend({ name, copyOf: key.optional(), values }),
    run(file, { copyOf, values, ...fields }) {
      const base = copyOf ? entryOf(file, 'items', copyOf) : { category: 'Other' };
      const item = saveItem(file, { ...base, withdrawn: false, ...fields, id: newEntryId(file) }, values);
      return done(`Add ${item.name} to the catalog`, { id: item.id });
    },
  }),

  'catalog/edit': command({
    summary: 'Changes an item, prices it, or withdraws it. Whoever has it keeps it, and past prices stand.',
    input: z.strictObject({ itemId: key, changes: editable.default({}), values }),
    run(file, { itemId, changes, values }) {
      const item = saveItem(file, { ...entryOf(file, 'items', itemId), ...changes }, values);
      return done(changes.withdrawn ? `Withdraw ${item.name}` : `Change ${item.name} in the catalog`);
    },
  }),

  'catalog/restore': command({
    summary: 'Puts one of the game’s items back as it was shipped.',
    input: z.strictObject({ itemId: key }),
    run(file, { itemId }) {
      const shipped = shippedEntry(file, 'items', itemId);
      if (!shipped)
        throw new Refusal(`${entryOf(file, 'items', itemId).name} is your own item, so it has no original.`);
      refuseNamesakes(file, 'items', [shipped]);
      restoreEntry(file, 'items', itemId);
      return done(`Restore ${shipped.name}`);
    },
  }),
};
