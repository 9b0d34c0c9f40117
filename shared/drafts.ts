import { z } from 'zod';

/**
 * A form's fields. Text, a tick or a number, which may be null or undefined, is given as what it starts with.
 * Anything else is given as a schema, and starts as what that makes of undefined.
 */
export type Blank = Record<string, string | boolean | number | null | undefined | z.ZodType>;

type ValueOf<Field> = [Field] extends [z.ZodType]
  ? z.output<Field>
  : [Field] extends [string]
    ? string
    : [Field] extends [boolean]
      ? boolean
      : [Field] extends [number | null | undefined]
        ? Exclude<Field, number> | number
        : never;

export type FieldsOf<Form extends Blank> = { -readonly [Name in keyof Form]: ValueOf<Form[Name]> };

/** Numbers by name, for a field of a form. One that has been emptied is null. */
export const amountsSchema = z.record(z.string(), z.number().nullable()).default({});

type Fields = Record<string, unknown>;

function schemaOf(field: Blank[string]): z.ZodType {
  if (typeof field === 'string') return z.string();
  if (typeof field === 'boolean') return z.boolean();
  return field instanceof z.ZodType ? field : z.number().nullable();
}

function fieldsIn(text: string): Fields {
  try {
    return z.record(z.string(), z.unknown()).parse(JSON.parse(text));
  } catch {
    return {};
  }
}

/** What a form starts with, under each field of a stored draft that still fits it. */
export function readDraft(blank: Blank, text = '{}'): Fields {
  const stored = fieldsIn(text);
  return Object.fromEntries(
    Object.entries(blank).map(([name, field]) => {
      const kept = name in stored ? schemaOf(field).safeParse(stored[name]) : undefined;
      if (kept?.success) return [name, kept.data];
      return [name, field instanceof z.ZodType ? structuredClone(field.parse(undefined)) : field];
    }),
  );
}

/** Only what differs from `start`, so that a draft never brings back an old value of a field that was left alone. */
export function writeDraft(fields: Fields, start: Fields): string | undefined {
  const changed = Object.entries(fields).filter(
    ([name, value]) => value !== undefined && JSON.stringify(value) !== JSON.stringify(start[name]),
  );
  return changed.length > 0 ? JSON.stringify(Object.fromEntries(changed)) : undefined;
}
