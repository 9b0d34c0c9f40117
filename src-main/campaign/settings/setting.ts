import { z } from 'zod';
import { id, key, name } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';

const settings = table(
  'settings',
  'setting',
  z.object({ id, name: z.string(), value: z.object({ is: z.unknown() }) }),
);

export interface Setting<Value> {
  get(file: CampaignFile): Value;
  set(file: CampaignFile, value: Value): void;
}

const schemas = new Map<string, z.ZodType>();

/** The names of the settings that cannot be read, or must be set and are not. */
export function unusableSettings(file: CampaignFile): string[] {
  const stored = new Map(settings.all(file).map((row) => [row.name, row.value.is]));
  return [...schemas]
    .filter(([each, schema]) => !schema.safeParse(stored.get(each)).success)
    .map(([each]) => each);
}

/** One value that belongs to the whole campaign. Until it is set, it has its schema's default. */
export function setting<Value>(settingName: string, schema: z.ZodType<Value>): Setting<Value> {
  const stored = (file: CampaignFile) => settings.where(file, 'name = ?', settingName)[0];
  schemas.set(settingName, schema);
  return {
    get: (file) => schema.parse(stored(file)?.value.is),
    set(file, is) {
      const row = stored(file);
      if (row) settings.update(file, row.id, { value: { is } });
      else settings.insert(file, { name: settingName, value: { is } });
    },
  };
}

export const campaignName = setting('name', name);
export const campaignGame = setting('game', key);
/** Only the choices that the GM has made. */
export const houseRuleChoices = setting('houseRules', z.record(key, key).default({}));
