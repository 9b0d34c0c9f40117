import { onOffer, type Entry } from '#shared/content/entry.ts';
import { isMoney } from '#shared/currency.ts';
import {
  choicesOf,
  flagField,
  numberField,
  type FormField,
  type FormSection,
  type Shelf,
} from '#shared/homebrew.ts';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { rulesOf, type CampaignRules } from '../ruleset.ts';
import { vehicleRulesOf } from '../vehicles/vehicles.ts';

const NAME: FormField = { id: 'name', name: 'Name', kind: 'text', required: true };
const SUMMARY: FormField = { id: 'summary', name: 'Description', kind: 'paragraph' };

/** Withdrawn entries come last, so that whatever already names one can still be saved. */
function choices(entries: Iterable<Entry>): { id: string; name: string }[] {
  return [...entries]
    .toSorted((a, b) => Number(a.withdrawn) - Number(b.withdrawn))
    .map(({ id, name, withdrawn }) => ({ id, name: withdrawn ? `${name} (withdrawn)` : name }));
}

function heading(id: string, name: string, usual: string[]): FormField {
  return {
    id,
    name,
    kind: 'text',
    required: true,
    choices: [...new Set(usual)].map((each) => ({ id: each, name: each })),
  };
}

function basics(...fields: FormField[]): FormSection {
  return { title: '', fields: [NAME, ...fields, SUMMARY] };
}

function gameStats(title: string, fields: FormField[] = []): FormSection {
  return { title, fields: fields.map((field) => ({ ...field, id: `stats.${field.id}` })) };
}

/** What a template and a ready-made person share. Their ratings are stored under `at`. */
function personSections({ content, currencies }: CampaignRules, at: string): FormSection[] {
  const ratings = onOffer(content.ratings);
  const boxes = (skills: boolean): FormField[] =>
    ratings
      .filter(({ parent }) => skills === (parent !== null))
      .map(({ id, name }) => ({ id: `${at}.${id}`, name, kind: 'rating' }));
  const kit: FormField[] = [
    { id: 'itemId', name: 'Item', kind: 'choice', required: true, choices: choices(content.items.values()) },
    numberField('quantity', 'How many', 1, 1000),
    flagField('worn', 'Worn'),
  ];
  const opening = currencies
    .filter(({ kind }) => kind !== 'allowance')
    .map((currency): FormField => ({
      id: `opening.${currency.id}`,
      name: currency.name,
      kind: isMoney(currency) ? 'money' : 'number',
    }));
  return [
    { title: 'Attributes', fields: boxes(false) },
    {
      title: 'Starts with',
      note: 'A blank is as the game gives.',
      fields: [...opening, { id: 'kit', name: 'Kit', kind: 'list', fields: kit }],
    },
    {
      title: 'Skills',
      note: 'Dice above the attribute, such as 1D or 0D+2. Leave the rest blank.',
      fields: boxes(true),
    },
  ];
}

function peopleForm(rules: CampaignRules): FormSection[] {
  const { content } = rules;
  const features: FormField[] = [
    { id: 'id', name: 'Trait', kind: 'choice', required: true, choices: choices(content.features.values()) },
    { id: 'subject', name: 'Applies to', kind: 'text' },
    numberField('rank', 'Rank', 1, 20),
  ];
  return [
    basics(
      heading(
        'group',
        'Listed under',
        [...content.people.values()].map(({ group }) => group),
      ),
      {
        id: 'kind',
        name: 'Kind',
        kind: 'choice',
        required: true,
        choices: choicesOf({ npc: 'NPC', pc: 'Player character' }),
      },
      {
        id: 'build.templateId',
        name: 'Template',
        kind: 'choice',
        choices: choices(content.templates.values()),
      },
    ),
    ...personSections(rules, 'build.ratings'),
    {
      title: '',
      fields:
        content.features.size > 0
          ? [{ id: 'build.features', name: 'Traits', kind: 'list', fields: features }]
          : [],
    },
  ];
}

function vehicleForm(file: CampaignFile): FormSection[] {
  const { content, entryFields } = rulesOf(file);
  const ratings = vehicleRulesOf(file).fields.map(({ id, name, kind, unit }): FormField =>
    kind === 'dice'
      ? { id: `ratings.${id}`, name, kind: 'pips' }
      : {
          ...numberField(`ratings.${id}`, unit ? `${name} (${unit.trim()})` : name, 0, 10_000),
          fraction: unit !== undefined,
        },
  );
  const fitted: FormField[] = [
    {
      id: 'fittingId',
      name: 'Weapon or system',
      kind: 'choice',
      required: true,
      choices: choices(content.fittings.values()),
    },
    numberField('rounds', 'Rounds', 1, 100_000),
    numberField('magazine', 'Magazine', 1, 100_000),
    numberField('rating', 'Rating', 1, 20),
  ];
  return [
    basics(
      heading(
        'group',
        'Listed under',
        [...content.vehicles.values()].map(({ group }) => group),
      ),
    ),
    { title: 'Ratings', fields: [...ratings, ...gameStats('', entryFields?.vehicles).fields] },
    { title: '', fields: [{ id: 'fitted', name: 'Weapons and systems', kind: 'list', fields: fitted }] },
  ];
}

/** The form for one entry of a shelf. Items, supports and tables have editors of their own. */
export function entryForm(file: CampaignFile, shelf: Shelf): FormSection[] {
  const rules = rulesOf(file);
  const { content, entryFields = {} } = rules;
  const attributes = [...content.ratings.values()].filter(({ parent }) => parent === null);
  const forms: Partial<Record<Shelf, () => FormSection[]>> = {
    attributes: () => [basics()],
    skills: () => [
      basics({
        id: 'parent',
        name: 'Attribute',
        kind: 'choice',
        required: true,
        choices: choices(attributes),
      }),
    ],
    features: () => [
      basics(
        heading('group', 'Kind', [
          ...(entryFields.featureGroups ?? []),
          ...[...content.features.values()].map(({ group }) => group),
        ]),
        numberField('maxRank', 'Highest rank', 1, 20),
        { id: 'subjectPrompt', name: 'Asks, as in “Which enemy?”', kind: 'text' },
        flagField('npcOnly', 'Only for NPCs'),
      ),
      gameStats('In the rules', entryFields.features),
    ],
    templates: () => [
      basics({
        id: 'kinds',
        name: 'For',
        kind: 'ticks',
        choices: choicesOf({ pc: 'Player characters', npc: 'NPCs' }),
      }),
      gameStats('In the rules', entryFields.templates),
      ...personSections(rules, 'ratings'),
    ],
    people: () => peopleForm(rules),
    vehicles: () => vehicleForm(file),
    fittings: () => [
      basics(
        {
          id: 'kind',
          name: 'Kind',
          kind: 'choice',
          required: true,
          choices: choicesOf({ weapon: 'Weapon', system: 'System' }),
        },
        heading(
          'category',
          'Category',
          [...content.fittings.values()].map(({ category }) => category),
        ),
      ),
      {
        title: 'For a weapon',
        fields: [
          ...gameStats('', entryFields.weapons).fields,
          numberField('rounds', 'Rounds (blank: no limit)', 1, 100_000),
        ],
      },
      {
        title: 'For a system',
        fields: [...gameStats('', entryFields.systems).fields, numberField('rating', 'Rating', 1, 20)],
      },
    ],
  };
  const form = forms[shelf];
  if (!form) throw new Refusal(`Change ${shelf} with their own commands, which muster call --list shows.`);
  return form().filter(({ fields }) => fields.length > 0);
}
