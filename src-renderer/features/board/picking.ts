import type { Field, FieldValue, FieldValues, Option } from '#shared/fight.ts';
import { clamp } from '#shared/numbers.ts';
import type { Point } from '#renderer/ui/points.ts';

/** What lay under a click, or what the keyboard chose. */
export interface Clicked {
  figure?: number;
  place?: string | number;
  point?: Point;
}

export interface Choosable {
  figures: Set<string | number>;
  places: Set<string | number>;
  anywhere: boolean;
}

/** Number fields named `x` and `y` are a point on the board. */
export function isOnBoard(field: Field): boolean {
  return field.kind === 'pick' ? field.of !== undefined : field.id === 'x' || field.id === 'y';
}

/** The field that the next click fills. */
export function nextField({ fields }: Option, picked: FieldValues): Field | undefined {
  return fields.find((field) => isOnBoard(field) && !(field.id in picked));
}

export function choosableIn(options: readonly Option[], picked: FieldValues): Choosable {
  const fields = options.flatMap((option) => nextField(option, picked) ?? []);
  const values = (of: 'figure' | 'place'): Set<string | number> =>
    new Set(
      fields.flatMap((field) =>
        field.kind === 'pick' && field.of === of ? field.choices.map(({ value }) => value) : [],
      ),
    );
  return {
    figures: values('figure'),
    places: values('place'),
    anywhere: fields.some(({ kind }) => kind === 'number'),
  };
}

/** Where an option's fields point as they stand, or as they have been clicked. */
export function chosenIn(option: Option, clicked: FieldValues): Clicked {
  const fields = option.fields.map((field) => ({ ...field, value: clicked[field.id] ?? field.value }));
  const picked = (of: 'figure' | 'place'): FieldValue | undefined =>
    fields.find((field) => field.kind === 'pick' && field.of === of)?.value;
  const [x, y] = ['x', 'y'].map((id) => fields.find((field) => field.id === id)?.value);
  const [figure, place] = [picked('figure'), picked('place')];
  return {
    figure: typeof figure === 'number' ? figure : undefined,
    place: typeof place === 'boolean' ? undefined : place,
    point: typeof x === 'number' && typeof y === 'number' ? { x, y } : undefined,
  };
}

function valuesFrom(option: Option, field: Field, clicked: Clicked): FieldValues | null {
  if (field.kind === 'pick') {
    const value = field.of && clicked[field.of];
    return value !== undefined && field.choices.some((choice) => choice.value === value)
      ? { [field.id]: value }
      : null;
  }
  const { point } = clicked;
  if (!point) return null;
  return Object.fromEntries(
    option.fields.flatMap((each) =>
      each.kind === 'number' && (each.id === 'x' || each.id === 'y')
        ? [[each.id, clamp(Math.round(point[each.id]), each.min, each.max)]]
        : [],
    ),
  );
}

/**
 * The first option that the click serves, with all that has been picked for it. A figure outranks the ground
 * under it, unless a deliberate option comes first: support that is aimed at a tank's square is no attack on it.
 */
export function takeClick(
  options: readonly Option[],
  picked: FieldValues,
  clicked: Clicked,
): { option: Option; picked: FieldValues } | null {
  const rivals = options[0]?.deliberate && nextField(options[0], picked) ? options.slice(0, 1) : options;
  for (const part of [{ figure: clicked.figure }, { place: clicked.place }, { point: clicked.point }]) {
    for (const option of rivals) {
      const field = nextField(option, picked);
      const values = field && valuesFrom(option, field, part);
      if (values) return { option, picked: { ...picked, ...values } };
    }
  }
  return null;
}
