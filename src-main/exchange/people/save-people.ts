import { isDeepStrictEqual } from 'node:util';
import { buildSchema, type Build } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import type { Item } from '#shared/content/items.ts';
import type { Kit } from '#shared/content/people.ts';
import { Refusal } from '#shared/refusal.ts';
import { dotted, timesOver } from '#shared/wording.ts';
import { characters, players } from '#main/campaign/characters/characters.ts';
import { addFinished } from '#main/campaign/characters/creation.ts';
import { openingOf, settleOpening } from '#main/campaign/characters/opening.ts';
import { advancesOf, currentBuild, strangerWith } from '#main/campaign/characters/person.ts';
import { giveKit, possessionsOf, takeOwned } from '#main/campaign/equipment/possessions.ts';
import { newEntryId } from '#main/campaign/homebrew/homebrew.ts';
import { entryOf } from '#main/campaign/ruleset.ts';
import { withAdvance } from '#main/rules/ratings.ts';
import { putEntry } from '../entries.ts';
import { itemFields } from '../equipment/save-items.ts';
import { namesakes, plainName, type Found, type ImportJob, type Saved } from '../importer.ts';
import type { GearDraft, PersonDraft } from './draft.ts';
import { sortFacts } from './facts.ts';
import { describeRatings, fitRatings, mapRatings, type Mapping } from './fit-ratings.ts';

const CARRIED = 'Carried';
const MOST_RATINGS = 300;

/**
 * Gear that is only named is the catalog's item of that name. Gear with its own numbers becomes an item that
 * is not on sale, shared by all who carry its like.
 */
function quartermaster(job: ImportJob): (gear: GearDraft) => { item: Item; remarks: string[] } {
  const all = [...job.rules.content.items.values()];
  const likeness = ({ name, stats, summary = '', price = null, magazine = null }: Partial<Item>): string =>
    JSON.stringify([name, stats, summary, price, magazine]);
  const alike = new Map(all.map((item) => [likeness(item), item]));
  const onSale = new Map(
    all.filter(({ withdrawn }) => !withdrawn).map((item) => [plainName(item.name), item]),
  );
  return (gear) => {
    const bare =
      !(gear.damage ?? gear.protection ?? gear.description ?? gear.price) && gear.kept.length === 0;
    const { fields, remarks } = itemFields(job, { ...gear, category: CARRIED });
    const item =
      (bare ? onSale.get(plainName(gear.name)) : undefined) ??
      alike.get(likeness(fields)) ??
      putEntry(job.file, 'items', { ...fields, withdrawn: true }, undefined).entry;
    alike.set(likeness(item), item);
    return { item, remarks };
  };
}

/** The build whose ratings, with any advances that were bought on top, come to the source's totals. */
function buildFor(
  job: ImportJob,
  draft: PersonDraft,
  mapping: Mapping,
  before?: Character,
): { stored: Build; build: Build; remarks: string[] } {
  const { file, rules } = job;
  const template = [...rules.content.templates.values()].find(
    ({ name }) => plainName(name) === plainName(draft.template ?? ''),
  );
  const bought = before ? advancesOf(file, before.id) : [];
  const blank = rules.people.startingBuild(template?.id ?? before?.build.templateId ?? null);
  const kept = before && (draft.listed || bought.length > 0);
  const start = kept
    ? currentBuild(file, before)
    : { ...blank, features: before?.build.features ?? blank.features };
  const ids = new Map(
    before?.build.writeIns.map(({ id, name, parent }) => [`${parent}/${plainName(name)}`, id]),
  );
  const { build, remarks } = fitRatings(job, draft, mapping, start, (name, parent) => {
    const key = `${parent}/${plainName(name)}`;
    const id = ids.get(key) ?? newEntryId(file);
    ids.set(key, id);
    return id;
  });
  const stored = bought.reduce(
    (less, { target, steps }) =>
      target.kind === 'rating' ? withAdvance(less, { target, steps: -steps }) : less,
    build,
  );
  if (draft.template && !template)
    remarks.push(`${rules.game.name} has no template called ${draft.template}.`);
  return {
    stored: { ...stored, templateId: blank.templateId, features: before?.build.features ?? blank.features },
    build,
    remarks,
  };
}

function playerId({ file }: ImportJob, name: string): number {
  const [player] = players.where(file, 'name = ? COLLATE NOCASE', name);
  return (player ?? players.insert(file, { name, contact: '', notes: '' })).id;
}

/** What the GM has written since the last import stays, and the source's text is not added twice. */
function withText(old: string, parts: string[]): string {
  return [old, ...parts.filter((part) => !old.includes(part))].filter(Boolean).join('\n\n');
}

/** Gives what a character lacks, in place of any earlier import's version of it. What they have come by since stays. */
function updateKit({ file }: ImportJob, id: number, kit: Kit): void {
  const held = possessionsOf(file, id);
  const lacking = kit.filter(({ itemId }) => !held.some((stack) => stack.itemId === itemId));
  const names = new Set(lacking.map(({ itemId }) => plainName(entryOf(file, 'items', itemId).name)));
  for (const stack of held) {
    const { name, category } = entryOf(file, 'items', stack.itemId);
    if (
      category === CARRIED &&
      names.has(plainName(name)) &&
      !kit.some(({ itemId }) => itemId === stack.itemId)
    )
      takeOwned(file, id, stack);
  }
  giveKit(file, id, lacking);
}

function standing({ file }: ImportJob, id: number): unknown[] {
  return [characters.get(file, id), openingOf(file, id), possessionsOf(file, id)];
}

function savePerson(
  job: ImportJob,
  draft: PersonDraft,
  mapping: Mapping,
  kit: Kit,
  printable: Map<string, string>,
  before?: Character,
): Required<Saved> {
  const { file, rules } = job;
  const { stored, build, remarks } = buildFor(job, draft, mapping, before);
  const { opening, bio, printed, features, details, kept: facts } = sortFacts(job, draft, printable);
  const fresh = features.filter(({ id }) => !stored.features.some((held) => held.id === id));
  const lost =
    draft.template && remarks.some((remark) => remark.includes('no template'))
      ? [`Template: ${draft.template}`]
      : [];
  const kept = [...lost, ...facts, ...draft.kept];
  const fields = {
    name: draft.name,
    kind: draft.kind ?? before?.kind ?? 'npc',
    groupName: draft.group || (before?.groupName ?? ''),
    playerId: draft.player ? playerId(job, draft.player) : (before?.playerId ?? null),
    build: buildSchema.parse({
      ...stored,
      features: [...stored.features, ...fresh],
      printed: { ...stored.printed, ...printed },
    }),
    bio: { ...before?.bio, ...bio },
    story: withText(before?.story ?? '', draft.story ? [draft.story] : []),
    notes: withText(before?.notes ?? '', kept),
  };
  const was = before && standing(job, before.id);
  const { id } = before
    ? characters.update(file, before.id, fields)
    : addFinished(file, { ...fields, veteran: true }, kit, opening);
  if (before) {
    settleOpening(file, id, { ...openingOf(file, id), ...opening });
    updateKit(job, id, kit);
  }
  const traits = features.map((held) => rules.content.features.get(held.id)?.name);
  return {
    route: `/characters/${id}`,
    outcome: !was ? 'added' : isDeepStrictEqual(was, standing(job, id)) ? 'unchanged' : 'updated',
    details: [
      ...describeRatings(job, build),
      dotted([
        draft.player && `Played by ${draft.player}`,
        draft.group,
        ...details,
        ...traits,
        draft.story?.slice(0, 200),
      ]),
    ],
    remarks: [...draft.remarks, ...remarks],
    kept,
  };
}

/** A character of the same name is the same character, unless the two are in different groups. */
export function foundPeople(drafts: PersonDraft[], job: ImportJob): Found[] {
  if (drafts.length === 0) return [];
  const { file, rules } = job;
  const existing = namesakes(characters.all(file), ({ name }) => name);
  const itemFor = quartermaster(job);
  const nobody = {
    name: '',
    kind: 'npc' as const,
    ...strangerWith(file, rules.people.startingBuild(null), []),
  };
  const printable = new Map(
    rules.people
      .sheet(nobody)
      .derived.filter((value) => value.printable)
      .map(({ id, name }) => [plainName(name), id]),
  );
  return drafts.map((draft) => {
    const { path, line, name, group, questions } = draft;
    const before = existing(name, ({ groupName }) => !group || !groupName || group === groupName);
    const tooMany =
      draft.skills.reduce((sum, skill) => sum + 1 + skill.specialisations.length, draft.attributes.length) >
      MOST_RATINGS;
    const mapping: Mapping = tooMany ? new Map() : mapRatings(draft, job);
    let carried: (GearDraft & ReturnType<typeof itemFor>)[] = [];
    return {
      path,
      line,
      name,
      questions,
      noun: (draft.kind ?? before?.kind) === 'pc' ? 'Player character' : 'NPC',
      prepare() {
        if (draft.problem) throw new Refusal(draft.problem);
        if (tooMany) throw new Refusal(`${name} has more than the limit of ${MOST_RATINGS} ratings.`);
        carried = draft.gear.map((gear) => ({ ...gear, ...itemFor(gear) }));
      },
      save(update) {
        const kit = carried.map(({ item, quantity, worn }) => ({
          itemId: item.id,
          quantity,
          worn: worn && item.wearable,
        }));
        const saved = savePerson(
          job,
          draft,
          mapping,
          kit,
          printable,
          update && before ? characters.get(file, before.id) : undefined,
        );
        const gear = carried.map(({ item, quantity }) => {
          const numbers = rules.equipment.describe(item) || (item.withdrawn ? item.summary.slice(0, 80) : '');
          return `${timesOver(quantity, item.name)}${numbers && ` (${numbers})`}`;
        });
        return {
          ...saved,
          details: [...saved.details, dotted(gear)].filter(Boolean),
          remarks: [...saved.remarks, ...carried.flatMap(({ remarks }) => remarks)],
        };
      },
    };
  });
}
