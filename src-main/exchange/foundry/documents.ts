import { LineCounter, parseAllDocuments } from 'yaml';
import { Refusal } from '#shared/refusal.ts';
import { textOf, type SourceFile } from '../importer.ts';
import { withoutEnrichers } from './enrichers.ts';
import { textOfHtml } from './rich-text.ts';

function isMap(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Some part of a Foundry document. Asking for what is not there gives an empty part. */
export class Part {
  readonly value: unknown;
  readonly #path: string;

  constructor(value: unknown, path = '') {
    this.value = value;
    this.#path = path;
  }

  at(path: string): Part {
    const value = path
      .split('.')
      .reduce(
        (within, key) => (isMap(within) && Object.hasOwn(within, key) ? within[key] : undefined),
        this.value,
      );
    return new Part(value, this.#path ? `${this.#path}.${path}` : path);
  }

  /** A document's body is under `system`, or in older ones `data`, and some have a little of each. */
  get body(): Part {
    const [old, current] = [this.at('data').value, this.at('system').value];
    return new Part({ ...(isMap(old) && old), ...(isMap(current) && current) }, this.#path);
  }

  get type(): string {
    return this.at('type').text.normalize('NFKC').toLowerCase().replace(/\.$/, '');
  }

  get list(): Part[] {
    return Array.isArray(this.value)
      ? this.value.map((each, index) => new Part(each, `${this.#path}.${index}`))
      : [];
  }

  get keys(): string[] {
    return isMap(this.value) ? Object.keys(this.value) : [];
  }

  /** A value may stand bare, or inside an object under one of a few names. */
  get text(): string {
    const { value } = this;
    const inner = isMap(value) ? (value.value ?? value.score ?? value.content) : value;
    const text =
      typeof inner === 'string' || typeof inner === 'number' || typeof inner === 'boolean'
        ? String(inner).trim()
        : '';
    return text === 'null' || text === '~' ? '' : text;
  }

  /** Its text, with Foundry's links and rolls still in it. */
  get enriched(): string {
    return textOfHtml(this.text);
  }

  get prose(): string {
    return withoutEnrichers(this.enriched);
  }

  /** Zero when it is empty. */
  get whole(): number {
    if (!/^([+-]?\d{1,9}(\.0+)?)?$/.test(this.text))
      throw new Refusal(`"${this.#path}" must be a whole number, not "${this.text.slice(0, 40)}".`);
    return Number(this.text);
  }
}

export const FOUNDRY_FILE = /\.(json|db|ya?ml)$/i;

function jsonOf(path: string, text: string, firstLine: number): unknown {
  try {
    return JSON.parse(text);
  } catch (error) {
    const at = Number(/position (\d+)/.exec(String(error))?.[1] ?? NaN);
    const line = firstLine + text.slice(0, Number.isNaN(at) ? undefined : at).split('\n').length - 1;
    const exact = !Number.isNaN(at) || !text.includes('\n') || String(error).includes('end of JSON');
    throw new Refusal(
      `${path}${exact ? `, line ${line}` : ''}: this is not valid JSON (${(error as Error).message.replace(/\s+/g, ' ')}).`,
    );
  }
}

function yamlOf(path: string, text: string): unknown[] {
  const lineCounter = new LineCounter();
  // With this schema every value is text, so 025 is not read as octal.
  return parseAllDocuments(text, {
    schema: 'failsafe',
    uniqueKeys: false,
    prettyErrors: false,
    logLevel: 'error',
    lineCounter,
  }).map((document): unknown => {
    const [error] = document.errors;
    const refusal = (at: number, cause: string): Refusal =>
      new Refusal(`${path}, line ${lineCounter.linePos(at).line}: this is not valid YAML (${cause}).`);
    if (error) throw refusal(error.pos[0], error.message);
    try {
      return document.toJS();
    } catch (cause) {
      throw refusal(document.range[0], (cause as Error).message);
    }
  });
}

/** In a `.db`, a later line replaces or deletes the earlier one with its id. */
function linesOf(path: string, text: string): unknown[] {
  const latest = new Map<unknown, Part>();
  text.split('\n').forEach((line, at) => {
    const part = line.trim() ? new Part(jsonOf(path, line, at + 1)) : undefined;
    if (part) latest.set(part.at('_id').text || at, part);
  });
  return [...latest.values()].filter((part) => !part.at('$$deleted').text).map(({ value }) => value);
}

/** The documents in one JSON object or list, a `.db` with an object a line, or YAML. */
export function documentsOf(source: SourceFile): Part[] {
  const { path } = source;
  const text = textOf(source);
  const byLine = /\.db$/i.test(path) || /^\s*\{.*\}[ \t]*\n\s*\{/.test(text);
  const json = !/\.ya?ml$/i.test(path) && (/\.json$/i.test(path) || /^\s*[{[]/.test(text));
  const values = byLine ? linesOf(path, text) : json ? [jsonOf(path, text, 1)] : yamlOf(path, text);
  return values
    .flat()
    .filter(isMap)
    .map((value) => new Part(value));
}
