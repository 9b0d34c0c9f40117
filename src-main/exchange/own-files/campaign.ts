import { z } from 'zod';
import { id, type Id } from '#shared/fields.ts';
import { sumOf } from '#shared/numbers.ts';
import type { FileResult } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { counted } from '#shared/wording.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { noteNewlyHidden } from '#main/campaign/check/newly-hidden/newly-hidden.ts';
import { checkCampaign } from '#main/campaign/check/problems.ts';
import { diceSeed, seedDice } from '#main/campaign/dice/generator.ts';
import { storePicture } from '#main/campaign/pictures/pictures.ts';
import { ownGameData, rulesOf } from '#main/campaign/ruleset.ts';
import { campaignGame, campaignName, unusableSettings } from '#main/campaign/settings/setting.ts';
import { addedFonts, storeFont } from '#main/print/fonts/added.ts';
import { campaignIdentity } from '#main/print/returned/stamp.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { FORMAT } from '#main/store/format.ts';
import { upgradeRecords } from '#main/store/old-records.ts';
import { tablesOf } from '#main/store/table.ts';
import type { Found, ImportJob } from '../importer.ts';
import { checkVersion, envelopeSchema, faultIn, jsonFile, parsedAs, type Envelope } from './envelope.ts';
import { packedPictures, picturesSchema, unpackedPictures } from './pictures.ts';

const campaignSchema = envelopeSchema.extend({
  name: z.string(),
  identity: z.string().regex(/^[0-9a-f]{32}$/, 'must be 32 hexadecimal digits'),
  lastId: id.max(1e12),
  /** Each table's own schema reads its rows as they are stored. */
  tables: z.record(z.string(), z.array(z.looseObject({ id: id.max(1e12) }))),
  pictures: picturesSchema,
  fonts: z.record(z.string(), z.string()).default({}),
});
type Exported = z.infer<typeof campaignSchema>;

/** Every campaign has rows in these from the start. */
const NEVER_EMPTY = ['settings', 'generator'];

export function* campaignFile(file: CampaignFile): Work<FileResult> {
  const tables = Object.fromEntries(
    yield* eachOf('Gathering the records', tablesOf(file), (rows) => [rows.name, rows.every(file)] as const),
  );
  const fonts = addedFonts
    .get(file)
    .flatMap(({ hash }) =>
      file.all<{ hash: string; bytes: Buffer }>('SELECT * FROM _fonts WHERE hash = ?', hash),
    );
  const name = campaignName.get(file);
  const pictures = packedPictures(file, tables);
  yield { doing: 'Writing the export' };
  return jsonFile(name, 'json', {
    format: 'muster-campaign',
    version: FORMAT.length,
    game: campaignGame.get(file),
    name,
    identity: campaignIdentity(file),
    lastId: file.get<{ last: Id }>('SELECT last FROM _sequence')?.last,
    tables,
    pictures,
    fonts: Object.fromEntries(fonts.map(({ hash, bytes }) => [hash, bytes.toString('base64')])),
  });
}

/** A deleted record counts, since the GM can still bring it back. */
function hasContent(file: CampaignFile): boolean {
  const filled = tablesOf(file).some(
    ({ name }) => !NEVER_EMPTY.includes(name) && file.get(`SELECT 1 FROM ${name} LIMIT 1`),
  );
  return filled || ownGameData.get(file) !== null;
}

/** Gives the highest id that it stored. */
function* putRows(file: CampaignFile, tables: Exported['tables']): Work<Id> {
  const total = sumOf(Object.values(tables), ({ length }) => length);
  const used = new Set<Id>();
  for (const [name, given] of Object.entries(tables)) {
    const rows = tablesOf(file).find((each) => each.name === name);
    if (!rows) throw new Refusal(`"tables.${name}" is not something that Muster keeps.`);
    for (const [index, row] of given.entries()) {
      yield { doing: 'Importing the records', share: used.size / total };
      const place = `tables.${name}.${index}`;
      if (used.has(row.id)) throw new Refusal(`"${place}.id" is ${row.id}, which another record has.`);
      used.add(row.id);
      try {
        rows.put(file, row);
      } catch (error) {
        if (error instanceof z.ZodError) throw new Refusal(faultIn(error, [place]));
        const repeats = (error as { code?: string }).code === 'SQLITE_CONSTRAINT_UNIQUE';
        throw repeats ? new Refusal(`"${place}" repeats an earlier ${rows.noun}.`) : error;
      }
    }
  }
  return used.values().reduce((most, each) => Math.max(most, each), 0);
}

function* becomeCampaign(file: CampaignFile, { tables, lastId, identity, fonts }: Exported): Work<void> {
  if (hasContent(file)) {
    throw new Refusal(
      `This is a whole campaign, and ${campaignName.get(file)} is not empty. Make a new campaign, and import it there.`,
    );
  }
  for (const name of NEVER_EMPTY) file.run(`DELETE FROM ${name}`);
  file.run('UPDATE _sequence SET last = max(last, ?, ?)', lastId, yield* putRows(file, tables));
  file.run('UPDATE _identity SET uuid = ?', identity);
  for (const data of Object.values(fonts)) storeFont(file, Buffer.from(data, 'base64'));

  const [unusable] = unusableSettings(file);
  if (unusable)
    throw new Refusal(`The setting "${unusable}" in "tables.settings" is missing or cannot be read.`);
  rulesOf(file);
  if (diceSeed(file) === '') seedDice(file);
  const [problem] = (yield* checkCampaign(file)).problems;
  if (problem) throw new Refusal(problem);
}

export function* readCampaign({ file, signal }: ImportJob, path: string, envelope: Envelope): Work<Found[]> {
  checkVersion(path, envelope, FORMAT.length);
  yield;
  const read = parsedAs(campaignSchema, path, envelope);
  const exported = read.version < FORMAT.length ? { ...read, ...(yield* upgradeRecords(file, read)) } : read;
  const pictures = yield* unpackedPictures(path, exported.pictures, signal);
  const rows = (table: string, noun: string): string =>
    counted(exported.tables[table]?.filter((row) => !row.deleted).length ?? 0, noun);
  return [
    {
      path,
      name: exported.name,
      noun: 'Campaign',
      // Before any other file's records, which would make the campaign not empty.
      *prepare() {
        yield* becomeCampaign(file, exported);
        if (read.version === 1) noteNewlyHidden(file);
        for (const copies of pictures) storePicture(file, copies);
      },
      save: () => ({
        route: '/overview',
        outcome: 'added',
        details: [
          rulesOf(file).game.name,
          rows('characters', 'character'),
          rows('sessions', 'session'),
          rows('notes', 'note'),
          counted(pictures.length, 'picture'),
        ],
      }),
    },
  ];
}
