import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { packagePath } from '#main/files/resources.ts';
import { pick, type Random } from '#main/rules/random.ts';

const namesSchema = z.object({ given: z.array(z.string()), family: z.array(z.string()) });
let names: z.infer<typeof namesSchema> | undefined;

export function randomName(random: Random): string {
  names ??= namesSchema.parse(JSON.parse(readFileSync(packagePath('resources/names.json'), 'utf8')));
  return `${pick(random, names.given)} ${pick(random, names.family)}`;
}
