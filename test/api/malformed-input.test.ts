import { readdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { dispatch } from '#main/api/dispatch.ts';
import { api } from '#main/api/table.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { inputSchemaOf, RandomInput } from '#test/support/random-input.ts';

/** Values that a field of each type must refuse. */
const WRONG = {
  string: [7, ['text'], {}],
  integer: ['7', 1.5, 1e300, {}],
  number: ['7', {}],
  boolean: ['yes', 1],
  array: ['text', {}],
  object: ['text', 7],
};

/** An input with one thing wrong with it, in every way that its schema shows. */
function* spoiled(schema, sound) {
  yield* ['text', 7, true, [sound], { ...sound, noSuchField: 1 }];
  for (const field of schema.required ?? []) yield { ...sound, [field]: undefined };
  for (const [field, { type, maxLength, minimum, maximum }] of Object.entries(schema.properties ?? {})) {
    const beyond = [maxLength < 1e7 && 'x'.repeat(maxLength + 1), minimum - 1, maximum + 1].filter(Boolean);
    for (const value of [...(WRONG[type] ?? []), ...beyond]) yield { ...sound, [field]: value };
  }
}

test('every command and query refuses malformed input in a sentence, and changes nothing', async () => {
  const { workspace, path } = await newCampaign('heavy-gear', { demo: true });
  const { file } = workspace;
  const inputs = new RandomInput(file, seedrandom.alea('malformed'));
  const before = readFileSync(path);
  for (const [name, endpoint] of Object.entries(api)) {
    const schema = inputSchemaOf(endpoint);
    const candidates = Array.from({ length: 10 }, () => inputs.inputFor(schema, name.split('/')[0]));
    const sound = candidates.find((input) => endpoint.input.safeParse(input).success) ?? candidates[0];
    for (const input of spoiled(schema, sound)) {
      const { ok, kind, error } = await dispatch(workspace, { name, input });
      if (ok === false && kind === 'input' && /^.{10,}\.$/.test(error)) continue;
      expect.soft({ ok, kind, error }, `${name} ${JSON.stringify(input).slice(0, 300)}`).toBe('a refusal');
    }
  }
  expect(workspace.file).toBe(file);
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(readdirSync(dirname(path))).toEqual(['test.muster']);
});
