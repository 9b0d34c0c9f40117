import { formatPips } from '#shared/dice/code.ts';
import { dotted } from '#shared/wording.ts';
import { vehicleRulesOf } from '#main/campaign/vehicles/vehicles.ts';
import { formatRating } from '#main/rules/vehicles/plain.ts';
import { putEntry, withdrawal } from '../entries.ts';
import { namesakes, type Found, type ImportJob } from '../importer.ts';
import { summaryOf } from '../long-text.ts';
import type { Part } from './documents.ts';
import { gmNotesOf, whyHidden } from './gm-notes.ts';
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

/** The rest of what OpenD6 says of a vehicle or a starship. */
const USUAL_FACTS =
  /^(scale|move|space|atmosphere|altitude|crew|passengers|cargo( capacity)?|consumables|cover|cost|price|length|tonnage|hyperdrive|nav ?(computer)?|interstellar drive|sensors|skill|specialization|attribute|ram( damage)?|armor|manoeuvrability|toughness|shields)$/i;

function ownEntries<Entry extends { homebrew: boolean; withdrawn: boolean; name: string }>(
  entries: ReadonlyMap<string, Entry>,
): ReturnType<typeof namesakes<Entry>> {
  return namesakes(
    [...entries.values()].filter(({ homebrew }) => homebrew),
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
export function foundVehicles(filed: Filed[], job: ImportJob): Found[] {
  const { file, rules } = job;
  const { fields } = vehicleRulesOf(file);
  const existing = ownEntries(rules.content.vehicles);
  return filed.map(({ path, document }) => {
    const name = document.at('name').text;
    const before = existing(name, (entry) => !entry.withdrawn || whyHidden(document) !== undefined);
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
        const strange = [...facts].filter(([label]) => !USUAL_FACTS.test(label));
        for (const [label] of strange) facts.delete(label);
        const fitted = document.at('items').list;
        const unknown = [
          ...strange.map((fact) => fact.join(': ')),
          ...gmNotesOf(document),
          ...fitted.filter(whyHidden).map((item) => fittedLine(path, item)),
          ...fitted.flatMap(
            (item) => readItem(path, item).unknown?.map((text) => `${item.at('name').text}, ${text}`) ?? [],
          ),
        ];
        const long = [...facts].filter(([label, text]) => label.length + text.length > 200);
        for (const [label] of long) facts.delete(label);
        const kept = [
          ...fitted.filter((item) => !whyHidden(item)).map((item) => fittedLine(path, item)),
          ...long.map((fact) => fact.join(': ')),
        ];
        const group =
          wordsOf(body.at('vehicle_type')) || (document.type === 'starship' ? 'Starships' : 'Imported');
        const summary = summaryOf(job, name, [body.at('description').prose, ...kept], unknown);
        const { outcome } = putEntry(
          file,
          'vehicles',
          {
            name: job.hiding.screen(name),
            group,
            summary,
            ratings,
            facts: Object.fromEntries(facts),
            ...withdrawal(job, name, whyHidden(document), update ? before : undefined),
          },
          update ? before : undefined,
        );
        const rated = fields
          .filter(({ id }) => id in ratings)
          .map((field) => `${field.name} ${formatRating(field, ratings[field.id] ?? 0)}`);
        return {
          route: '/vehicles/library',
          outcome,
          kept: [...kept, ...unknown],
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

export function foundFeatures(filed: Filed[], job: ImportJob): Found[] {
  const { file, rules } = job;
  const existing = ownEntries(rules.content.features);
  return filed.map(({ path, document }) => {
    const [name, group = ''] = [document.at('name').text, FEATURE_GROUPS.get(document.type)];
    const before = existing(name, (entry) => !entry.withdrawn || whyHidden(document) !== undefined);
    return {
      path,
      name,
      noun: group,
      save(update) {
        const kept = [
          ...otherValues(document.body, /^description$/).map((fact) => fact.join(': ')),
          ...gmNotesOf(document),
        ];
        const summary = summaryOf(job, name, [document.body.at('description').prose], kept);
        const { outcome } = putEntry(
          file,
          'features',
          {
            name: job.hiding.screen(name),
            group,
            summary,
            ...withdrawal(job, name, whyHidden(document), update ? before : undefined),
          },
          update ? before : undefined,
        );
        return { route: '/characters', outcome, kept, details: [summary.slice(0, 200)] };
      },
    };
  });
}
