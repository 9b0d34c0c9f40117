import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { packagePath } from '#main/files/resources.ts';
import { tablesOf } from '#main/store/table.ts';

const TEXTS = [
  'Raven',
  'Łódź 武器',
  `'); DROP TABLE notes; --`,
  '<b>%%secret%%</b> [[Raven]]',
  '3D+1',
  '5D',
  '2',
  '',
];

export function inputSchemaOf(endpoint) {
  return z.toJSONSchema(endpoint.input, { io: 'input', unrepresentable: 'any' });
}

/**
 * Makes inputs for any endpoint from its schema. Fields are mostly filled with values that a field of that
 * name has held in this campaign, or with the ids of the records and content that the name suggests.
 */
export class RandomInput {
  #seen = new Map();
  /** The record that each noun's last command made or changed. */
  #latest = new Map();

  constructor(file, random) {
    this.file = file;
    this.random = random;
    const { content, currencies, game } = rulesOf(file);
    this.content = content;
    this.learn({ data: readFileSync(packagePath('resources/icon.png'), 'base64') });
    this.learn(currencies.map(({ id }) => ({ currency: id })));
    this.learn(game.houseRules.map(({ id, choices }) => ({ rule: id, choice: choices.map(({ id }) => id) })));
    this.tables = tablesOf(file);
    for (const rows of this.tables) this.learn(rows.all(file));
  }

  pick(choices) {
    return choices[Math.floor(this.random() * choices.length)];
  }

  /** Remembers every value in a record or a result under its field's name. */
  learn(value, field = '') {
    if (value === null || value === undefined || ArrayBuffer.isView(value)) return;
    if (!Array.isArray(value)) {
      const known = this.#seen.get(field) ?? this.#seen.set(field, []).get(field);
      if (!known.includes(value) && known.length < 200) known.push(value);
    }
    if (typeof value !== 'object') return;
    for (const [name, part] of Object.entries(value)) this.learn(part, Array.isArray(value) ? field : name);
  }

  /** Also keeps the ids in a result, and the choices that a refusal lists, for any field of that noun's inputs. */
  learnFrom(noun, input, reply) {
    if (reply.step) this.#latest.set(noun, reply.result?.id ?? input.id);
    if (reply.ok && reply.result?.bytes) return;
    this.learn(reply.result);
    const ids = [...(JSON.stringify(reply.result) ?? '').matchAll(/"id":(\d+|"[\w-]+")/g)].map(([, id]) =>
      JSON.parse(id),
    );
    this.learn([...ids, ...(reply.error?.match(/(?<=, )[a-z][\w-]+(?=[,.])/g) ?? [])], `${noun}/`);
  }

  /** `noun` is the first half of the endpoint's name. */
  inputFor(schema, noun) {
    return this.#value(schema, '', { noun, root: schema, depth: 0 });
  }

  #ids(field, noun, type) {
    const stem = (field === 'id' ? noun : field.replace(/Ids?$/, '')).toLowerCase().replace(/s$/, '');
    const like = (name) => name.toLowerCase().replaceAll('_', '').includes(stem);
    if (type === 'string') {
      return Object.entries(this.content).flatMap(([kind, entries]) =>
        like(kind) ? [...entries.keys()] : [],
      );
    }
    const idsIn = (tables) =>
      tables.flatMap(({ name }) => this.file.all(`SELECT id FROM ${name}`)).map(({ id }) => id);
    const suggested = idsIn(this.tables.filter(({ name }) => like(name)));
    if (suggested.length > 0 && this.random() < 0.8) return suggested;
    return this.random() < 0.5 ? (this.#seen.get('characterId') ?? []) : idsIn([this.pick(this.tables)]);
  }

  #value(schema, field, context) {
    if (schema.$ref)
      schema = schema.$ref === '#' ? context.root : context.root.$defs[schema.$ref.split('/').pop()];
    const inner = (part, name) => this.#value(part, name, { ...context, depth: context.depth + 1 });
    const options = schema.anyOf ?? schema.oneOf;
    if (context.depth > 8) return null;
    if (options) return inner(this.pick([options[0], ...options]), field);
    if ('const' in schema) return schema.const;
    if (schema.enum) return this.pick(schema.enum);

    const { type, required = [], minItems = 0 } = schema;
    const known = this.#seen.get(field) ?? [];
    if (type === 'null') return null;
    if (type === 'boolean') return this.random() < 0.5;
    if (type === 'array') {
      return (
        schema.prefixItems?.map((item) => inner(item, field)) ??
        Array.from({ length: minItems + this.pick([0, 1, 1, 2]) }, () => inner(schema.items ?? {}, field))
      );
    }
    if (type === 'object' || type === undefined) {
      const whole = this.pick(known.filter((value) => typeof value === 'object'));
      if (whole && field && this.random() < 0.6) return structuredClone(whole);
      const often = this.pick([0, 0.3, 0.8]);
      const fields = Object.entries(schema.properties ?? {}).filter(
        ([name]) => required.includes(name) || this.random() < (name === 'override' ? 0.7 : often),
      );
      return Object.fromEntries(fields.map(([name, part]) => [name, inner(part, name)]));
    }

    if (field === 'id' && context.depth === 1 && this.#latest.get(context.noun) && this.random() < 0.4)
      return this.#latest.get(context.noun);
    const fits = (value) => typeof value === (type === 'string' ? type : 'number');
    const fitting = known.filter(fits);
    const related = this.pick((this.#seen.get(`${context.noun}/`) ?? []).filter(fits));
    if (related !== undefined && (type === 'string' || /id/i.test(field)) && this.random() < 0.3)
      return related;
    if (/^id$|Ids?$/.test(field)) {
      const own = field !== 'id' && this.random() < 0.5 ? this.pick(fitting) : undefined;
      return own ?? this.pick(this.#ids(field, context.noun, type)) ?? this.pick(fitting) ?? 0;
    }
    if (schema.format === 'date') return this.pick(['2020-12-31', '2099-02-28']);
    if (type === 'string')
      return (this.random() < 0.7 || schema.pattern ? this.pick(fitting) : undefined) ?? this.pick(TEXTS);
    const least = Math.max(schema.minimum ?? -3, -3);
    return Math.min(schema.maximum ?? Infinity, least + this.pick([0, 1, 1, 2, 3, 4, 5, 9, 40]));
  }
}
