import { isDeepStrictEqual } from 'node:util';
import { z } from 'zod';
import { characterSchema, type Character } from '#shared/characters.ts';
import { openingSchema } from '#shared/content/people.ts';
import { possessionSchema } from '#shared/equipment.ts';
import { key, type Id } from '#shared/fields.ts';
import { sameName } from '#shared/names.ts';
import { pictureHash } from '#shared/notebook.ts';
import { sumOf } from '#shared/numbers.ts';
import type { FileResult } from '#shared/protocol.ts';
import { listed } from '#shared/wording.ts';
import type { Work } from '#shared/work.ts';
import { characters } from '#main/campaign/characters/characters.ts';
import { conditionsOf, setCondition } from '#main/campaign/characters/conditions.ts';
import { addDraft, addFinished } from '#main/campaign/characters/creation.ts';
import { currentBuild } from '#main/campaign/characters/person.ts';
import { possessions, possessionsOf } from '#main/campaign/equipment/possessions.ts';
import { isSameEntry, saveEntry } from '#main/campaign/homebrew/homebrew.ts';
import { namerFor, remarksOnName } from '#main/campaign/homebrew/namesakes.ts';
import { checkEntry, tryPerson } from '#main/campaign/homebrew/soundness.ts';
import { balancesOf, ledger } from '#main/campaign/ledger/ledger.ts';
import { storePicture } from '#main/campaign/pictures/pictures.ts';
import { rulesOf } from '#main/campaign/ruleset.ts';
import { gearAfter } from '#main/campaign/standings/past-gear.ts';
import { fingerprint } from '#main/print/printed.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Found, ImportJob, Saved } from '../importer.ts';
import { imports, importsWith } from '../memory.ts';
import { checkVersion, envelopeSchema, jsonFile, parsedAs, type Envelope } from './envelope.ts';
import { checkGame } from './pack.ts';
import { packedPictures, picturesSchema, unpackedPictures } from './pictures.ts';
import {
  entriesSchema,
  listOf,
  ownEntries,
  withHomeIds,
  withNeeded,
  withTravelIds,
  type Entries,
} from './travelling-entries.ts';

const VERSION = 1;
/** A later file never updates anyone, so all of them share one. */
const IDENTITY = 'character-file';

/** A character as they stand, with nothing that ties them to a campaign. */
const standingSchema = characterSchema
  .pick({
    name: true,
    kind: true,
    groupName: true,
    draft: true,
    build: true,
    goals: true,
    bio: true,
    story: true,
    notes: true,
  })
  .extend({
    portrait: pictureHash.nullable(),
    balances: openingSchema,
    gear: z
      .array(
        possessionSchema.pick({ itemId: true, quantity: true, worn: true, roundsSpent: true, note: true }),
      )
      .max(5000),
    conditions: z.record(key, key),
  });
type Standing = z.infer<typeof standingSchema>;

const characterFileSchema = envelopeSchema.extend({
  character: standingSchema,
  entries: entriesSchema,
  pictures: picturesSchema,
});

/** What was only issued to them stays with the quartermaster. */
function standingOf(file: CampaignFile, character: Character): Standing {
  const levels = conditionsOf(file, character.id);
  const hurt = rulesOf(file).people.tracks.filter(
    ({ id, levels: [healthy] }) => id in levels && levels[id] !== healthy?.id,
  );
  return standingSchema.parse({
    ...character,
    build: currentBuild(file, character),
    balances: Object.fromEntries(
      Object.entries(balancesOf(file, character.id)).filter(([, amount]) => amount !== 0),
    ),
    gear: possessionsOf(file, character.id).filter(({ source }) => source !== 'issued'),
    conditions: Object.fromEntries(hurt.map(({ id }) => [id, levels[id]])),
  });
}

export function characterFile(file: CampaignFile, character: Character): FileResult {
  const standing = standingOf(file, character);
  const { build, goals, gear } = standing;
  const entries = withNeeded(ownEntries(file), [], [build, goals, gear]);
  return jsonFile(character.name, 'character.json', {
    format: 'muster-character',
    version: VERSION,
    game: rulesOf(file).game.id,
    ...withTravelIds(file, { character: standing, entries }),
    pictures: packedPictures(file, standing),
  });
}

/** A newcomer never changes the campaign's rules: they bring only what it lacks. */
function bringEntries(file: CampaignFile, entries: Entries): Pick<Saved, 'details' | 'remarks'> {
  const { content } = rulesOf(file);
  const all = listOf(entries).map((each) => ({ ...each, here: content[each.kind].get(each.entry.id) }));
  const lacking = all.filter(({ here }) => !here);
  const nameOf = namerFor(content);
  const remarks: string[] = [];
  for (const { kind, entry } of lacking) {
    // An attribute on offer would appear on everyone else's sheet.
    const isAttribute = 'parent' in entry && entry.parent === null;
    const withdrawn = entry.withdrawn || isAttribute;
    const name = nameOf(kind, { ...entry, withdrawn });
    saveEntry(file, kind, { ...entry, name, withdrawn });
    remarks.push(...remarksOnName(entry.name, name));
  }
  for (const { kind, entry } of lacking) checkEntry(file, kind, entry.id);
  const differing = all.filter(({ entry, here }) => here && !isSameEntry(here, entry));
  const names = (some: typeof all): string => listed(some.map(({ entry }) => entry.name));
  if (differing.length > 0) remarks.push(`This campaign keeps its own version of ${names(differing)}.`);
  return { details: lacking.length > 0 ? [`Brings ${names(lacking)}`] : [], remarks };
}

function addStanding(
  file: CampaignFile,
  { balances, gear, conditions, ...fields }: Standing,
): { id: number; remarks: string[] } {
  tryPerson(file, fields.build, gear, balances);
  const { id } = fields.draft
    ? addDraft(file, fields)
    : addFinished(file, { ...fields, veteran: true }, [], balances);
  for (const stack of gear)
    possessions.insert(file, { ...stack, holderId: id, source: 'owned', missionId: null, requestId: null });
  const { tracks } = rulesOf(file).people;
  const remarks: string[] = [];
  for (const [track, level] of Object.entries(conditions)) {
    const known = tracks.some((each) => each.id === track && each.levels.some((step) => step.id === level));
    if (known) setCondition(file, { characterId: id, track, level });
    else remarks.push(`Their ${track} stood at "${level}", which this game does not have.`);
  }
  return { id, remarks };
}

/** Whether a character stands as a file has them, or started with its ratings, balances and gear. */
function isOrWas(file: CampaignFile, character: Character, standing: Standing): boolean {
  if (isDeepStrictEqual(standingOf(file, character), standing)) return true;
  // One who is remembered to have come from a file came from another.
  if (importsWith(file, 'subjectId', character.id).some(({ identity }) => identity === IDENTITY))
    return false;
  const opening = ledger.where(file, `holderId = ? AND kind = 'opening'`, character.id);
  const started = gearAfter(file, character.id, -1).map(({ item, quantity }) => [item.id, quantity] as const);
  const listed = [...Map.groupBy(standing.gear, ({ itemId }) => itemId)].map(
    ([itemId, stacks]) => [itemId, sumOf(stacks, ({ quantity }) => quantity)] as const,
  );
  return isDeepStrictEqual(
    [
      character.build,
      Object.fromEntries(opening.map(({ currency, amount }) => [currency, amount])),
      new Map(started),
    ],
    [standing.build, standing.balances, new Map(listed)],
  );
}

export function* readCharacter(job: ImportJob, path: string, envelope: Envelope): Work<Found[]> {
  const { file } = job;
  checkVersion(path, envelope, VERSION);
  checkGame(job, path, envelope);
  const { pictures: packed, ...read } = parsedAs(characterFileSchema, path, envelope);
  const { character, entries } = withHomeIds(file, read);
  const pictures = yield* unpackedPictures(path, packed, job.signal);

  const known = { identity: IDENTITY, fingerprint: fingerprint(read.character) };
  const remember = (subjectId: Id): unknown => imports.insert(file, { ...known, subjectId, stated: {} });

  function save(update: boolean): Saved {
    const imported = importsWith(file, 'fingerprint', known.fingerprint).map(({ subjectId }) => subjectId);
    const [repeated] = characters.among(file, imported);
    const namesakes = characters.all(file).filter(({ name }) => sameName(name, character.name));
    const same = update && (repeated ?? namesakes.find((each) => isOrWas(file, each, character)));
    if (same) {
      if (!repeated) remember(same.id);
      return { route: `/characters/${same.id}`, outcome: 'unchanged' };
    }
    for (const copies of pictures) storePicture(file, copies);
    const { details, remarks: kept = [] } = bringEntries(file, entries);
    const { id, remarks } = addStanding(file, character);
    remember(id);
    if (namesakes.length > 0)
      remarks.push(`The campaign already has a ${character.name}, who stays as they are, with their ledger.`);
    return { route: `/characters/${id}`, outcome: 'added', details, remarks: [...kept, ...remarks] };
  }
  return [{ path, name: character.name, noun: character.kind === 'pc' ? 'Character' : 'NPC', save }];
}
