import { z } from 'zod';
import { key, line, name } from '../fields.ts';
import { entrySchema } from './entry.ts';

const total = z.int().min(-1e9).max(1e9);
const rowText = z.string().max(20_000, 'is longer than the limit of 20,000 characters');

/** Another table to roll on when a row comes up. */
export const followUpSchema = z.object({
  /** It may name a table that is not there, which is pointed out rather than refused. */
  tableId: key,
  /** What to call the table while it is missing. */
  name: line.default(''),
  /** Table dice, which may use the row's variables: `2`, `1d3`, `staff×2`. */
  times: line.default('1'),
  most: z.int().min(1).nullable().default(null),
  modifier: total.default(0),
});
export type FollowUp = z.infer<typeof followUpSchema>;

export const tableRowSchema = z.object({
  /** Unique within its table. */
  id: z.int().positive(),
  /** Null is an open end. Rows may overlap, and then all of them apply. */
  low: total.nullable(),
  high: total.nullable(),
  /** `{1d6+1}` is rolled, and `{guards = 1/2d6}` also names the result for the rest of the row. */
  text: rowText,
  once: z.boolean().default(false),
  next: z.array(followUpSchema).max(20).default([]),
});
export type TableRow = z.infer<typeof tableRowSchema>;

/** Ticked when rolling. One tick serves every table of a chain that has a modifier of that name. */
const tableModifierSchema = z.object({
  name,
  value: z.int().min(-1000).max(1000),
  on: z.boolean().default(false),
});

/** A number that the GM gives when rolling, or that the row above passes down under the same name. */
const tableVariableSchema = z.object({
  name: z.string().regex(/^(?!d\d)[a-z]\w{0,29}$/i, 'must be one word, such as PG'),
  label: line.default(''),
  value: z.int().min(-1e6).max(1e6).default(0),
});

const ROW_LIMIT = 10_000;

export const randomTableSchema = entrySchema.extend({
  group: line.default(''),
  dice: line,
  modifiers: z.array(tableModifierSchema).max(30).default([]),
  variables: z.array(tableVariableSchema).max(30).default([]),
  rows: z.array(tableRowSchema).max(ROW_LIMIT, 'are more than the limit of 10,000'),
  /** What a once-only row gives after its first time. When this is empty, the dice are rolled again. */
  repeatText: rowText.default(''),
});
export type RandomTable = z.infer<typeof randomTableSchema>;
