import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { z } from 'zod';
import { dataFolder } from './data-folder.ts';
import { writeWhole } from './whole.ts';

export interface Preference<Value> {
  get(): Value;
  set(value: Value): void;
}

/** One value that this user's Muster remembers. A damaged or unwritable one must never stop the app. */
export function preference<Value>(name: string, schema: z.ZodType<Value>, initial: Value): Preference<Value> {
  const path = () => join(dataFolder(), `${name}.json`);
  return {
    get() {
      try {
        return schema.parse(JSON.parse(readFileSync(path(), 'utf8')));
      } catch {
        return initial;
      }
    },
    set(value) {
      try {
        writeWhole(path(), (draft) => writeFileSync(draft, JSON.stringify(value)), {
          replace: true,
          mode: 0o600,
        });
      } catch (error) {
        console.warn(`Muster could not remember its ${name} setting: ${String(error)}`);
      }
    },
  };
}
