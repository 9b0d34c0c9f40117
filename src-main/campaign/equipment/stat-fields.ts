import type { Item } from '#shared/content/items.ts';
import { formatCode, parseCode } from '#shared/dice/code.ts';
import type { StatField } from '#shared/equipment.ts';
import { Refusal } from '#shared/refusal.ts';

export type Stats = Item['stats'];
export type Stat = Stats[string];

/** What a form holds for each field, by its id: a tick for a flag, and text for the rest. */
export type StatValues = Record<string, string | boolean>;

function objectOr(stat: Stat | undefined): Stats {
  return typeof stat === 'object' && stat !== null && !Array.isArray(stat) ? stat : {};
}

export function statAt(stats: Stats, path: string): Stat | undefined {
  return path.split('.').reduce<Stat | undefined>((within, step) => objectOr(within)[step], stats);
}

export function statValuesOf(fields: readonly StatField[], stats: Stats): StatValues {
  const values = fields.map(({ id, kind }): [string, string | boolean] => {
    const stat = statAt(stats, id);
    if (kind === 'flag') return [id, stat === true];
    return [id, typeof stat === 'string' || typeof stat === 'number' ? String(stat) : ''];
  });
  return Object.fromEntries(values);
}

function parseStat(field: StatField, value: string | boolean): Stat | undefined {
  if (field.kind === 'flag') return value === true || undefined;
  const text = String(value).trim();
  if (text === '') return undefined;
  // A bare number of pips, as armour often gives, is a code with no dice.
  if (field.kind === 'dice') return formatCode(parseCode(/^[+−-]\d+$/.test(text) ? `0D${text}` : text));
  if (field.kind !== 'number') return text;
  const number = Number(text.replace('−', '-'));
  if (!Number.isFinite(number)) throw new Refusal(`${field.name} must be a number, not "${text}".`);
  return number;
}

/** An object that loses its last entry goes too, so that clearing a weapon's numbers makes it no weapon. */
export function withStat(stats: Stats, [step = '', ...deeper]: string[], stat: Stat | undefined): Stats {
  const { [step]: old, ...others } = stats;
  if (deeper.length === 0) return stat === undefined ? others : { ...others, [step]: stat };
  const inner = withStat(objectOr(old), deeper, stat);
  return Object.keys(inner).length === 0 ? others : { ...others, [step]: inner };
}

/** Lays the values that changed over an item's stats. Whatever the form does not show stays. */
export function withStatValues(fields: readonly StatField[], stats: Stats, values: StatValues): Stats {
  const before = statValuesOf(fields, stats);
  return Object.entries(values).reduce((changed, [id, value]) => {
    const field = fields.find((candidate) => candidate.id === id);
    if (!field)
      throw new Refusal(
        `Items in this game have ${fields.map((each) => each.id).join(', ')}, but no "${id}".`,
      );
    return value === before[id] ? changed : withStat(changed, id.split('.'), parseStat(field, value));
  }, stats);
}
