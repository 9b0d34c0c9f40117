import { z } from 'zod';

/** One box of a form that the main process describes and the renderer only draws. */
export interface FormField {
  /** Where its value is stored. Dots reach into objects: `stats.bonus.dice`. */
  id: string;
  name: string;
  /**
   * `pips` is typed as a dice code and `money` in whole units; a `rating` is typed as its game writes one.
   * `ticks` are any number of its choices. An `id` is not shown, and is made up for a new row of a `list`.
   */
  kind:
    | 'text'
    | 'paragraph'
    | 'number'
    | 'money'
    | 'pips'
    | 'rating'
    | 'flag'
    | 'choice'
    | 'ticks'
    | 'list'
    | 'id';
  required?: boolean;
  /** For `text` these are only suggestions. */
  choices?: { id: string; name: string }[];
  /** The least and the most that a `number` may be. It is whole unless it is a `fraction`. */
  range?: [min: number, max: number];
  fraction?: boolean;
  /** What each row of a `list` has. */
  fields?: FormField[];
}

export interface FormSection {
  title: string;
  note?: string;
  fields: FormField[];
}

const typed = z.union([z.string().max(2000), z.boolean(), z.array(z.string()).max(500)]);

/** What a form holds, by the ids of its fields. */
export const formValuesSchema = z.record(
  z.string(),
  z.union([typed, z.array(z.record(z.string(), typed)).max(200)]),
) as z.ZodType<FormValues, FormValues>;
export type FormValue = string | boolean | string[] | FormValues[];
export interface FormValues {
  [fieldId: string]: FormValue;
}

/** The lists of the Homebrew screen. Attributes and skills are both `ratings`. */
export const shelfSchema = z.enum([
  'attributes',
  'skills',
  'features',
  'templates',
  'people',
  'items',
  'vehicles',
  'fittings',
  'supports',
  'tables',
]);
export type Shelf = z.infer<typeof shelfSchema>;

export function numberField(id: string, name: string, min = 0, max = 100): FormField {
  return { id, name, kind: 'number', range: [min, max] };
}

export function flagField(id: string, name: string): FormField {
  return { id, name, kind: 'flag' };
}

export function choicesOf(names: Record<string, string>): { id: string; name: string }[] {
  return Object.entries(names).map(([id, name]) => ({ id, name }));
}
