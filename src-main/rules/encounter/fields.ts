import type { Field, FieldValue, FieldValues, Option } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Choice } from './fight-rules.ts';
import type { Figure } from './fight.ts';

export function flagField(id: string, name: string, value = false, hint?: string): Field {
  return { kind: 'flag', id, name, value, hint };
}

export function numberField(
  id: string,
  name: string,
  value: number,
  [min, max]: [number, number],
  hint?: string,
): Field {
  return { kind: 'number', id, name, value, min, max, hint };
}

type PickField = Extract<Field, { kind: 'pick' }>;

export function pickField(
  id: string,
  name: string,
  choices: PickField['choices'],
  value = choices[0]?.value ?? -1,
): PickField {
  return { kind: 'pick', id, name, value, choices };
}

/** One of some names, by its place in the list. */
export function listField(id: string, name: string, names: readonly string[], value = 0): Field {
  return pickField(
    id,
    name,
    names.map((each, at) => ({ value: at, name: each })),
    value,
  );
}

/** One of the board's places, by their ids. */
export function placeField(...field: Parameters<typeof pickField>): PickField {
  return { ...pickField(...field), of: 'place' };
}

export function figureField<T extends Figure>(
  id: string,
  name: string,
  figures: readonly T[],
  label: (figure: T) => string = (figure) => figure.name,
): Field {
  const choices = figures.map((figure) => ({ value: figure.who, name: label(figure) }));
  return { ...pickField(id, name, choices), of: 'figure' };
}

/** An option that its action alone tells from the others. */
export function optionTo<Action extends string>(
  action: Action,
  label: string,
  fields: Field[] = [],
  hint?: string,
): Option {
  return { label, hint, choice: { action }, fields };
}

function checked(field: Field, value: FieldValue): FieldValue {
  if (field.kind === 'flag' && typeof value !== 'boolean')
    throw new Refusal(`${field.name} is either on or off.`);
  if (field.kind === 'pick' && !field.choices.some((choice) => choice.value === value)) {
    const names = field.choices.slice(0, 12).map(({ name }) => name);
    throw new Refusal(`${field.name} must be one of: ${names.join('; ')}.`);
  }
  if (
    field.kind === 'number' &&
    !(Number.isInteger(value) && Number(value) >= field.min && Number(value) <= field.max)
  ) {
    throw new Refusal(`${field.name} must be a whole number from ${field.min} to ${field.max}.`);
  }
  return value;
}

/** A value for every field: the one given, checked, or else its default. */
export function filledIn(fields: readonly Field[], given: FieldValues): FieldValues {
  return Object.fromEntries(
    fields.map((field) => {
      const value = given[field.id];
      return [field.id, value === undefined ? field.value : checked(field, value)];
    }),
  );
}

export function valuesOf(choice: Choice): FieldValues {
  return { ...choice };
}

export function optionFor(options: readonly Option[], choice: Choice): Option {
  const given = valuesOf(choice);
  const option = options.find((each) =>
    Object.entries(each.choice).every(([id, value]) => given[id] === value),
  );
  if (!option)
    throw new Refusal(
      `That cannot be done now. Choose from: ${options.map(({ label }) => label).join('; ')}.`,
    );
  return option;
}

/** The option that a choice names, and the choice with its fields checked and filled in. */
export function checkedChoice(options: readonly Option[], given: Choice): { option: Option; choice: Choice } {
  const option = optionFor(options, given);
  return { option, choice: { ...filledIn(option.fields, valuesOf(given)), ...option.choice } };
}

/** The values worth telling: "Target: Rover 2, Bursts: 1". A zero, a least default or an unticked flag is left out unless `all`. */
export function wordValues(fields: readonly Field[], values: FieldValues, all = false): string {
  const words = fields.map((field) => {
    const value = values[field.id];
    if (field.kind === 'flag') return value ? field.name : all && `${field.name}: no`;
    if (field.kind === 'number')
      return (
        (all || (value !== 0 && (value !== field.min || value !== field.value))) && `${field.name}: ${value}`
      );
    if (!all && value === field.none) return false;
    return `${field.name}: ${field.choices.find((choice) => choice.value === value)?.name}`;
  });
  return words.filter(Boolean).join(', ');
}
