import { formatPips } from '#shared/dice/code.ts';
import { dotted } from '#shared/wording.ts';
import { vehicleRulesOf } from '#main/campaign/vehicles/vehicles.ts';
import { formatRating } from '#main/rules/vehicles/plain.ts';
import { putEntry } from '../entries.ts';
import { namesakes, type Found, type ImportJob } from '../importer.ts';
import { summaryOf } from '../long-text.ts';
import type { Part } from './documents.ts';
import { otherValues, readItem, wordsOf } from './items.ts';

/** A document and the file that it is in. */
export interface Filed {
  path: string;
  document: Part;
}

/** A vehicle's numbers that are pips, with the ids that games give them. */
const DICE: [key: string, label: string, ids: RegExp][] = [
  ['maneuverability', 'Manoeuvrability', /^man(eu|oeu)v/],
  ['toughness', 'Toughness', /^(toughness|armour|resistance|hull|body)$/],
  ['shields', 'Shields', /^shields$/],
];

function ownEntries<Entry extends { homebrew: boolean; withdrawn: boolean; name: string }>(
  entries: ReadonlyMap<string, Entry>,
): (name: string) => Entry | undefined {
  return namesakes(
    [...entries.values()].filter(({ homebrew, withdrawn }) => homebrew && !withdrawn),
    ({ name }) => name,
  );
}

function fittedLine(path: string, item: Part): string {
  const { name, damage, ranges = [], kept, description } = readItem(path, item);
  return dotted([
    name,
    damage && `damage ${damage}`,
    ranges.length > 0 && `range ${ranges.join('/')}`,
    ...kept,
    description,
  ]);
}

/** Vehicles and starships become designs in the library. A number that the game lacks is one of its facts. */
export function foundVehicles(filed: Filed[], { file, rules }: ImportJob): Found[] {
  const { fields } = vehicleRulesOf(file);
  const existing = ownEntries(rules.content.vehicles);
  return filed.map(({ path, document }) => {
    const name = document.at('name').text;
    const before = existing(name);
    return {
      path,
      name,
      noun: 'Vehicle design',
      save(update) {
        const { body } = document;
        const ratings: Record<string, number> = {};
        const facts = new Map(
          otherValues(
            body,
            /^(vehicle_type|description|maneuverability|toughness|shields|attributes|sheetmode)$/,
          ),
        );
        for (const [key, label, ids] of DICE.filter(([key]) => body.at(key).text)) {
          const field = fields.find(({ id, kind }) => kind === 'dice' && ids.test(id));
          if (field) ratings[field.id] = body.at(key).whole;
          else facts.set(label, formatPips(body.at(key).whole));
        }
        const count = (key: string): number => Number(body.at(key).text) || 0;
        const places = { passengers: count('passengers'), seats: count('crew') + count('passengers') };
        for (const [id, value] of Object.entries(places))
          if (value <= 10_000 && fields.some((field) => field.id === id)) ratings[id] = value;
        const long = [...facts].filter(([label, text]) => label.length + text.length > 200);
        for (const [label] of long) facts.delete(label);
        const kept = [
          ...document.at('items').list.map((item) => fittedLine(path, item)),
          ...long.map((fact) => fact.join(': ')),
        ];
        const group =
          wordsOf(body.at('vehicle_type')) || (document.type === 'starship' ? 'Starships' : 'Imported');
        const summary = summaryOf(file, name, [body.at('description').prose, ...kept]);
        const { outcome } = putEntry(
          file,
          'vehicles',
          { name, group, summary, ratings, facts: Object.fromEntries(facts) },
          update ? before : undefined,
        );
        const rated = fields
          .filter(({ id }) => id in ratings)
          .map((field) => `${field.name} ${formatRating(field, ratings[field.id] ?? 0)}`);
        return {
          route: '/vehicles/library',
          outcome,
          kept,
          details: [dotted([group, ...rated, ...[...facts].map((fact) => fact.join(' '))])],
        };
      },
    };
  });
}

export const FEATURE_GROUPS = new Map([
  ['advantage', 'Advantage'],
  ['disadvantage', 'Disadvantage'],
  ['specialability', 'Special ability'],
]);

export function foundFeatures(filed: Filed[], { file, rules }: ImportJob): Found[] {
  const existing = ownEntries(rules.content.features);
  return filed.map(({ path, document }) => {
    const [name, group = ''] = [document.at('name').text, FEATURE_GROUPS.get(document.type)];
    const before = existing(name);
    return {
      path,
      name,
      noun: group,
      save(update) {
        const kept = otherValues(document.body, /^description$/).map((fact) => fact.join(': '));
        const summary = summaryOf(file, name, [document.body.at('description').prose, ...kept]);
        const { outcome } = putEntry(file, 'features', { name, group, summary }, update ? before : undefined);
        return { route: '/characters', outcome, kept, details: [summary.slice(0, 200)] };
      },
    };
  });
}
