import { z } from 'zod';
import { key } from '#shared/fields.ts';
import type { FileResult } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { safeFileName } from '#shared/file-name.ts';
import { textOf, type SourceFile } from '../importer.ts';

/** What each of Muster's own files opens with. */
export const envelopeSchema = z.looseObject({
  format: z.enum(['muster-campaign', 'muster-character', 'muster-pack', 'muster-players']),
  version: z.int().min(1),
  game: key,
});
export type Envelope = z.infer<typeof envelopeSchema>;

/** A little under the longest text that JavaScript can hold. Muster writes no file that it could not read back. */
export const MOST_OWN_BYTES = 500_000_000;

function tooLargeToWrite(): never {
  throw new Refusal('That would be over the limit of 500 MB for JSON. Copy the .muster file instead.');
}

function jsonOf(contents: Envelope): string {
  try {
    return `${JSON.stringify(contents, null, 1)}\n`;
  } catch (error) {
    if (error instanceof RangeError) tooLargeToWrite();
    throw error;
  }
}

export function jsonFile(name: string, ending: string, contents: Envelope): FileResult {
  const bytes = new TextEncoder().encode(jsonOf(contents));
  if (bytes.length > MOST_OWN_BYTES) tooLargeToWrite();
  return { fileName: `${safeFileName(name)}.${ending}`, mime: 'application/json', bytes };
}

/** Another program may have put the keys in another order, so all of the file is searched. */
export function isOwnFile({ path, bytes }: SourceFile): boolean {
  if (!/\.json$/i.test(path) && !/^\s*\{/.test(new TextDecoder().decode(bytes.subarray(0, 20)))) return false;
  const text = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  return envelopeSchema.shape.format.options.some((format) => text.includes(`"${format}"`));
}

/** A sentence on what a schema refused. `within` is the place in the file that it was given. */
export function faultIn(error: z.ZodError, within: PropertyKey[] = []): string {
  const [{ path = [], message = '' } = {}] = error.issues;
  const field = `"${[...within, ...path].join('.')}"`;
  return /^[a-z]/.test(message) ? `${field} ${message}.` : `${field} is not right (${message}).`;
}

export function parsedAs<Value>(schema: z.ZodType<Value>, path: string, contents: unknown): Value {
  const parsed = schema.safeParse(contents);
  if (!parsed.success) throw new Refusal(`${path}: ${faultIn(parsed.error)}`);
  return parsed.data;
}

export function readEnvelope(source: SourceFile): Envelope {
  const text = textOf(source);
  try {
    return parsedAs(envelopeSchema, source.path, JSON.parse(text));
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    throw new Refusal(`${source.path} is damaged or cut short: ${error.message}.`);
  }
}

export function checkVersion(path: string, { version }: Envelope, newest: number): void {
  if (version > newest) throw new Refusal(`${path} was made by a newer Muster. Update Muster to import it.`);
}
