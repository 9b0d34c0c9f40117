import { formatPips, parseCode, toPips } from '#shared/dice/code.ts';
import type { FormField, FormValue, FormValues } from '#shared/homebrew.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { statAt, withStat, type Stat, type Stats } from '../equipment/stat-fields.ts';
import { rulesOf } from '../ruleset.ts';
import { newEntryId } from './homebrew.ts';

function shown(file: CampaignFile, field: FormField, stored: Stat | undefined): FormValue {
  const list = Array.isArray(stored) ? stored : [];
  if (field.kind === 'flag') return stored === true;
  if (field.kind === 'ticks') return list.filter((each) => typeof each === 'string');
  if (field.kind === 'list') return list.map((row) => valuesOf(file, field.fields ?? [], row as Stats));
  if (typeof stored !== 'number') return typeof stored === 'string' ? stored : '';
  if (field.kind === 'pips') return formatPips(stored);
  if (field.kind === 'rating') return rulesOf(file).people.formatRating(stored);
  return String(field.kind === 'money' ? stored / 100 : stored);
}

/** What a form shows of something stored. */
export function valuesOf(file: CampaignFile, fields: FormField[], stored: object): FormValues {
  return Object.fromEntries(
    fields.map((field) => [field.id, shown(file, field, statAt(stored as Stats, field.id))]),
  );
}

function numberIn({ name, kind, range: [min, max] = [0, 1e9], fraction }: FormField, text: string): number {
  const number = Number(text);
  const whole = kind === 'number' && !fraction;
  if (!(number >= min && number <= max) || (whole && !Number.isInteger(number))) {
    throw new Refusal(
      `${name} must be a ${whole ? 'whole ' : ''}number from ${min} to ${max}, not "${text}".`,
    );
  }
  return kind === 'money' ? Math.round(number * 100) : number;
}

function chosen({ name, choices = [] }: FormField, id: unknown): string {
  const choice = choices.find((each) => each.id === id);
  if (!choice)
    throw new Refusal(
      `${name} can be ${choices.map((each) => each.id).join(', ')}, but not ${JSON.stringify(id)}.`,
    );
  return choice.id;
}

/** Undefined for a blank, which leaves the value out. */
function read(file: CampaignFile, field: FormField, value: FormValue): Stat | undefined {
  const { kind, name, fields = [] } = field;
  if (kind === 'flag' && typeof value === 'boolean') return value;
  if (kind === 'ticks' && Array.isArray(value))
    return value.length > 0 ? value.map((id) => chosen(field, id)) : undefined;
  if (kind === 'list' && Array.isArray(value) && value.every((row) => typeof row === 'object')) {
    const blank = valuesOf(file, fields, {});
    return value.map((row) => write(file, fields, {}, { ...blank, ...row }));
  }
  if (typeof value !== 'string' || ['flag', 'ticks', 'list'].includes(kind)) {
    throw new Refusal(`${name} cannot be ${JSON.stringify(value).slice(0, 80)}.`);
  }
  const text = value.trim();
  if (kind === 'id') return text || newEntryId(file);
  if (text === '' && field.required) throw new Refusal(`${name} cannot be left blank.`);
  if (text === '') return undefined;
  if (kind === 'choice') return chosen(field, text);
  if (kind === 'number' || kind === 'money') return numberIn(field, text);
  if (kind === 'rating') return rulesOf(file).people.parseRating(text.replace(/^\+(?=\d+\s*d)/i, ''));
  return kind === 'pips' ? toPips(parseCode(text)) : text;
}

function write(file: CampaignFile, fields: FormField[], stored: Stats, values: FormValues): Stats {
  return Object.entries(values).reduce((changed, [id, value]) => {
    const field = fields.find((each) => each.id === id);
    if (!field)
      throw new Refusal(`This form has ${fields.map((each) => each.id).join(', ')}, but no "${id}".`);
    return withStat(changed, id.split('.'), read(file, field, value));
  }, stored);
}

/** Lays what changed in a form over what is stored. Whatever the form does not show stays. */
export function withValues(
  file: CampaignFile,
  fields: FormField[],
  stored: object,
  values: FormValues,
): object {
  const before = valuesOf(file, fields, stored);
  const changes = Object.entries(values).filter(
    ([id, value]) => JSON.stringify(value) !== JSON.stringify(before[id]),
  );
  const missing = fields
    .filter(({ id, required }) => required && before[id] === '')
    .map(({ id }) => [id, ''] as const);
  return write(file, fields, stored as Stats, Object.fromEntries([...missing, ...changes]));
}
