import { isDeepStrictEqual } from 'node:util';
import { buildSchema } from '#shared/build.ts';
import type { Character } from '#shared/characters.ts';
import { foldName, sameName } from '#shared/names.ts';
import { Refusal } from '#shared/refusal.ts';
import { dotted, timesOver } from '#shared/wording.ts';
import { characters, players } from '#main/campaign/characters/characters.ts';
import { addFinished } from '#main/campaign/characters/creation.ts';
import { currentBuild, strangerWith } from '#main/campaign/characters/person.ts';
import { fingerprint } from '#main/print/printed.ts';
import { nameFinder, plainName, type Found, type ImportJob, type Saved } from '../importer.ts';
import { imports, lastStated, type Known, type Stated } from '../memory.ts';
import type { PersonDraft } from './draft.ts';
import { sortFacts, type Sorted } from './facts.ts';
import { personFinder } from './find-person.ts';
import { describeRatings, fitRatings, mapRatings, type Fitted, type Mapping } from './fit-ratings.ts';
import { kitOf, quartermaster, restateKit, statedCounts, statedItems, type Carried } from './kit.ts';
import { restateBalances, statedBalances } from './restate-balances.ts';
import { restateRatings, statedRatings } from './restate-ratings.ts';
import { Restating } from './restating.ts';
import { screenedBio, screenedKind, screenedStory } from './screening.ts';
import { writeInIds } from './write-ins.ts';

const MOST_RATINGS = 300;

/** A character's part of a file, in this game's terms. */
interface Reading extends Known {
  draft: PersonDraft;
  mapping: Mapping;
  /** The id of the template that it names, if the game has it. */
  template: string | undefined;
  facts: Sorted;
  carried: Carried[];
}

/** It takes in the GM's answers, so that the same file can be imported again to be read another way. */
function fingerprintOf(draft: PersonDraft, mapping: Mapping, { opening }: Sorted): string {
  const said = { ...draft, path: '', line: 0, remarks: [], questions: [], listed: [...(draft.listed ?? [])] };
  const gear = draft.gear.map((each) => ({ ...each, path: '', line: 0 }));
  return fingerprint([{ ...said, gear }, [...mapping.values()], opening]);
}

function fittedFor(job: ImportJob, { draft, mapping, template }: Reading, before?: Character): Fitted {
  const { file, rules } = job;
  const start = before ? currentBuild(file, before) : rules.people.startingBuild(template ?? null);
  return fitRatings(job, draft, mapping, start, writeInIds(file, draft, before?.build.writeIns ?? []));
}

function playerId({ file }: ImportJob, name: string): number {
  const player = players.all(file).find((each) => sameName(each.name, name));
  return (player ?? players.insert(file, { name, contact: '', notes: '' })).id;
}

/** What the GM has written since the last import stays, and the source's text is not added twice. */
function withText(old: string, parts: string[]): string {
  return [old, ...parts.filter((part) => !old.includes(part))].filter(Boolean).join('\n\n');
}

function keptOf({ draft, facts, template }: Reading): string[] {
  return [
    ...(draft.template && !template ? [`Template: ${draft.template}`] : []),
    ...facts.kept,
    ...draft.kept,
  ];
}

type Fields = Pick<
  Character,
  'name' | 'kind' | 'groupName' | 'playerId' | 'build' | 'bio' | 'story' | 'notes'
>;

/** A character with whatever is news about them, apart from their ratings, balances and kit. */
function withNews(restating: Restating, old: Fields, reading: Reading, fitted: Fitted): Fields {
  const { draft, facts, template } = reading;
  const { job, changes } = restating;
  const news = <Text extends string>(name: string, text: Text | undefined): Text | undefined =>
    text && restating.isNew(name, text) ? text : undefined;
  const newsIn = (group: string, texts: Record<string, string>): Record<string, string> =>
    Object.fromEntries(Object.entries(texts).filter(([id, text]) => news(`${group}:${id}`, text)));
  const player = news('player', draft.player);
  const fresh = facts.features.filter(
    ({ id, subject }) =>
      restating.isNew(`feature:${id}/${subject}`, 1) &&
      ![...old.build.features, ...fitted.build.features].some((held) => held.id === id),
  );
  changes.push(...fresh.map(({ id }) => `Gains ${job.rules.content.features.get(id)?.name}.`));
  return {
    name: news('name', job.hiding.screen(draft.name)) ?? old.name,
    kind: news('kind', draft.kind) ?? old.kind,
    groupName: news('group', draft.group) ?? old.groupName,
    playerId: player ? playerId(job, player) : old.playerId,
    build: buildSchema.parse({
      ...old.build,
      templateId: news('template', template) ?? old.build.templateId,
      features: [...old.build.features, ...fresh],
      printed: { ...old.build.printed, ...newsIn('printed', facts.printed) },
    }),
    bio: { ...old.bio, ...newsIn('bio', screenedBio(job, facts.bio)) },
    story: withText(old.story, screenedStory(job, draft, keptOf(reading))),
    notes: withText(old.notes, keptOf(reading)),
  };
}

function statedBooks({ facts, carried }: Reading, fitted: Fitted): Stated {
  return { ...statedRatings(fitted), ...statedBalances(facts.opening), ...statedCounts(carried) };
}

function addPerson(restating: Restating, reading: Reading, fitted: Fitted): Character {
  const { draft, facts, carried } = reading;
  const blank = { name: draft.name, groupName: '', playerId: null, bio: {}, story: '', notes: '' };
  const fields = withNews(restating, { ...blank, kind: 'npc', build: fitted.build }, reading, fitted);
  Object.assign(restating.stated, statedBooks(reading, fitted));
  return addFinished(
    restating.job.file,
    { ...fields, kind: screenedKind(restating.job, draft) ?? fields.kind, veteran: true },
    kitOf(carried),
    facts.opening,
  );
}

/** Balances follow ratings, so that the file's points stand whatever was refunded. */
function updatePerson(restating: Restating, reading: Reading, fitted: Fitted, before: Character): Character {
  const { draft, facts, carried } = reading;
  let { build } = before;
  if (!restating.isAsStarted(statedBooks(reading, fitted))) {
    build = restateRatings(restating, before, fitted, !draft.listed);
    restateBalances(restating, before, facts.opening, draft.path);
    restateKit(restating, before.id, carried, draft.path);
  }
  return characters.update(
    restating.job.file,
    before.id,
    withNews(restating, { ...before, build }, reading, fitted),
  );
}

function detailsOf(job: ImportJob, { draft, facts, carried }: Reading, { build }: Fitted): string[] {
  const { content, equipment } = job.rules;
  const traits = facts.features.map((held) => content.features.get(held.id)?.name);
  const gear = carried.map(({ item, quantity }) => {
    const numbers = equipment.describe(item) || (item.withdrawn ? item.summary.slice(0, 80) : '');
    return `${timesOver(quantity, item.name)}${numbers && ` (${numbers})`}`;
  });
  const player = draft.player && `Played by ${draft.player}`;
  return [
    ...describeRatings(job, build),
    dotted([player, draft.group, ...facts.details, ...traits, draft.story?.slice(0, 200)]),
    dotted(gear),
  ].filter(Boolean);
}

function savePerson(job: ImportJob, reading: Reading, before?: Character): Saved {
  const { draft, carried, identity, template } = reading;
  const fitted = fittedFor(job, reading, before);
  const restating = new Restating(job, before);
  const saved = before
    ? updatePerson(restating, reading, fitted, before)
    : addPerson(restating, reading, fitted);
  const stated = { ...restating.stated, ...statedItems(carried) };
  imports.insert(job.file, { subjectId: saved.id, identity, fingerprint: reading.fingerprint, stated });
  const same = restating.changes.length === 0 && isDeepStrictEqual(before, saved);
  return {
    route: `/characters/${saved.id}`,
    outcome: !before ? 'added' : same ? 'unchanged' : 'updated',
    details: detailsOf(job, reading, fitted),
    remarks: [
      ...(before ? restating.changes : []),
      ...draft.remarks,
      ...fitted.remarks,
      ...(draft.template && !template
        ? [`${job.rules.game.name} has no template called ${draft.template}.`]
        : []),
      ...carried.flatMap(({ remarks }) => remarks),
    ],
    kept: keptOf(reading),
  };
}

export function foundPeople(drafts: PersonDraft[], job: ImportJob): Found[] {
  if (drafts.length === 0) return [];
  const { file, rules } = job;
  const find = personFinder(job);
  const itemFor = quartermaster(job);
  const templateCalled = nameFinder([...rules.content.templates.values()].reverse());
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
    const { path, line, name, questions } = draft;
    const tooMany =
      draft.skills.reduce((sum, skill) => sum + 1 + skill.specialisations.length, draft.attributes.length) >
      MOST_RATINGS;
    const mapping: Mapping = tooMany ? new Map() : mapRatings(draft, job);
    const facts = sortFacts(job, draft, printable);
    const known = {
      identity: `person:${foldName(name)}`,
      fingerprint: fingerprintOf(draft, mapping, facts),
    };
    const reading: Reading = {
      draft,
      mapping,
      template: templateCalled(draft.template ?? '')?.id,
      facts,
      carried: [],
      ...known,
    };
    const { before, repeated } = find(draft, known);
    return {
      path,
      line,
      name,
      questions,
      noun: (draft.kind ?? before?.kind) === 'pc' ? 'Player character' : 'NPC',
      prepare(update) {
        if (draft.problem) throw new Refusal(draft.problem);
        if (tooMany) throw new Refusal(`${name} has more than the limit of ${MOST_RATINGS} ratings.`);
        if (update && repeated) return;
        const last = update && before ? lastStated(file, before.id) : {};
        reading.carried = draft.gear.map((gear) => itemFor(gear, last));
      },
      save(update) {
        if (!update || !before) return savePerson(job, reading);
        if (!repeated) return savePerson(job, reading, characters.get(file, before.id));
        const details = [`This was imported before, so ${before.name} stays as they are today.`];
        return { route: `/characters/${before.id}`, outcome: 'unchanged', details };
      },
    };
  });
}
