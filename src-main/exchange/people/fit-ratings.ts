import type { Build } from '#shared/build.ts';
import { formatPips, matchCode } from '#shared/dice/code.ts';
import { sameName } from '#shared/names.ts';
import { listed } from '#shared/wording.ts';
import { ratingValue, type RatingName } from '#main/rules/ratings.ts';
import { nameFinder, plainName, type ImportJob } from '../importer.ts';
import type { PersonDraft, Rated } from './draft.ts';
import { kinOf, meansSkill } from './vocabulary.ts';

const WRITE_IN = 'write-in';

/** Which of the game's ratings each of a character's stands for. The others are written in. */
export type Mapping = Map<Rated, string>;

export interface Fitted {
  build: Build;
  /** What the source gives each rating, by id. A rating comes after the one that it stands on. */
  totals: Map<string, number>;
  remarks: string[];
}

export function isD6({ rules }: ImportJob): boolean {
  return matchCode(rules.people.formatRating(3)) !== null;
}

/** Pairs off those of the same name, and then those that `guess` or the GM puts together, each only once. */
function pairOff(
  job: ImportJob,
  topic: 'Attributes' | 'Skills',
  own: Rated[],
  given: RatingName[],
  guess: (name: string, free: RatingName[]) => RatingName | undefined,
): Mapping {
  const games = [...job.rules.content.ratings.values()].filter(
    ({ parent, withdrawn }) => !withdrawn && (parent === null) === (topic === 'Attributes'),
  );
  const free = new Map(
    games.filter((rating) => !given.includes(rating)).map((rating) => [rating.id, rating]),
  );
  const called = nameFinder(games);
  const mapping: Mapping = new Map();
  const pair = (rated: Rated, id = ''): void => {
    if (free.delete(id)) mapping.set(rated, id);
  };
  // "Blaster" has the first claim on Blaster, though "Blaster+" stands above it.
  for (const rated of own) {
    const same = called(rated.name);
    if (same && sameName(same.name, rated.name)) pair(rated, same.id);
  }
  for (const rated of own) if (!mapping.has(rated)) pair(rated, called(rated.name)?.id);
  const strangers = own.filter((rated) => !mapping.has(rated));
  const options = [
    { id: WRITE_IN, name: 'Keep as a write-in' },
    ...games.map(({ id, name }) => ({ id, name })),
  ];
  for (const rated of strangers) {
    const answer = guess(rated.name, [...free.values()])?.id ?? WRITE_IN;
    // Agility may be Dexterity for one character, and stand beside it for another. Those are two questions.
    const extra =
      answer === WRITE_IN &&
      games.some(({ name }) => meansSkill(rated.name, name) || kinOf(rated.name).includes(plainName(name)));
    const question = {
      id: `${extra ? 'extra-' : ''}${topic.slice(0, -1).toLowerCase()}:${plainName(rated.name)}`,
      label: extra ? `${rated.name}, as an extra` : rated.name,
      options,
      answer,
    };
    pair(rated, job.ask({ ...question, topic: `${topic} that ${job.rules.game.name} lacks` }));
  }
  return mapping;
}

/** The game's own ratings that a source gives by their ids. Nothing else can stand for one of them. */
function givenIn({ listed }: PersonDraft, { rules }: ImportJob): RatingName[] {
  return [...rules.content.ratings.values()].filter(({ id }) => listed?.has(id));
}

export function mapRatings(draft: PersonDraft, job: ImportJob): Mapping {
  if (!isD6(job)) return new Map();
  const { attributes, skills } = draft;
  const given = givenIn(draft, job);
  const present = new Set(attributes.map(({ name }) => plainName(name)));
  /** The nearest attribute that this one can stand for, unless the character has a nearer claimant. */
  const nearest = (name: string, free: RatingName[]): RatingName | undefined =>
    kinOf(name)
      .flatMap((kin) => free.filter((each) => plainName(each.name) === kin))
      .find((each) =>
        [plainName(name), undefined].includes(kinOf(each.name).find((kin) => present.has(kin))),
      );
  return new Map([
    ...pairOff(job, 'Attributes', attributes, given, nearest),
    ...pairOff(job, 'Skills', skills, given, (name, free) =>
      free.find((each) => meansSkill(name, each.name)),
    ),
  ]);
}

/**
 * Lays a character's ratings over a build, so that each comes to the total that its source gives, whatever it
 * stands on in this game. `idFor` names a write-in.
 */
export function fitRatings(
  job: ImportJob,
  draft: PersonDraft,
  mapping: Mapping,
  start: Build,
  idFor: (name: string, parent: string | null) => string,
): Fitted {
  const { content, game, people } = job.rules;
  const build = { ...start, ratings: { ...start.ratings }, writeIns: [...start.writeIns] };
  const remarks: string[] = [];
  const totals = new Map<string, number>();
  const set = (id: string, parent: string | null, total: number): void => {
    totals.set(id, total);
    build.ratings[id] = total - ratingValue(content, build, parent);
  };
  const used = new Set<string>();
  const place = (rated: Rated, under: string | null, name = rated.name): string => {
    const listed = content.ratings.get(mapping.get(rated) ?? '');
    const id = listed?.id ?? idFor(name, under);
    // A rating that the source gives twice keeps both values.
    if (used.has(id)) return place({ ...rated }, under, `${rated.name} (${used.size})`);
    if (!listed && !build.writeIns.some((each) => each.id === id))
      build.writeIns.push({ id, name, parent: under });
    set(id, listed ? listed.parent : under, rated.total);
    used.add(id);
    return id;
  };

  const given = givenIn(draft, job);
  const setGiven = (level: 'attributes' | 'skills'): void => {
    for (const { id, parent } of given)
      if ((parent === null) === (level === 'attributes')) set(id, parent, draft.listed?.get(id) ?? 0);
  };
  setGiven('attributes');

  if (!isD6(job)) {
    setGiven('skills');
    const all = [
      ...draft.attributes,
      ...draft.skills.flatMap((skill) => [
        ...(skill.implied ? [] : [skill]),
        ...skill.specialisations.map((each) => ({ ...each, name: `${skill.name}: ${each.name}` })),
      ]),
    ];
    for (const rated of all) place(rated, null);
    if (all.length > 0)
      remarks.push(
        `${game.name} has no dice codes, so these are write-ins and its own stats are as for a new character.`,
      );
    return { build, totals, remarks };
  }

  const heads = new Map(draft.attributes.map((attribute) => [attribute.name, place(attribute, null)]));
  const tops = [...content.ratings.values()].filter(({ parent, withdrawn }) => parent === null && !withdrawn);
  const guessed = (draft.listed ? [] : tops.filter(({ id }) => !used.has(id))).map(({ id, name }) => {
    const [kin] = kinOf(name).flatMap((each) =>
      draft.attributes.filter((attribute) => plainName(attribute.name) === each),
    );
    if (draft.otherAttributes) set(id, null, people.parseRating(draft.otherAttributes));
    else if (kin) set(id, null, kin.total);
    return `${name} ${formatPips(ratingValue(content, build, id))}${kin && !draft.otherAttributes ? ` (as ${kin.name})` : ''}`;
  });
  if (guessed.length > 0) remarks.push(`Not given, so guessed: ${listed(guessed)}.`);

  // A skill is stored as what it adds, so every attribute is settled before any skill.
  setGiven('skills');
  for (const skill of draft.skills) {
    // With nothing to say where a skill belongs, it goes under the best attribute that is not above it.
    const fitting = (): string | undefined =>
      tops
        .map(({ id }) => ({ id, short: skill.total - ratingValue(content, build, id) }))
        .sort((a, b) => (a.short < 0 ? 999 - a.short : a.short) - (b.short < 0 ? 999 - b.short : b.short))[0]
        ?.id;
    const twin = given.find(({ name }) => meansSkill(skill.name, name));
    const id = place(skill, heads.get(skill.attribute ?? '') ?? twin?.parent ?? fitting() ?? null);
    for (const specialisation of skill.specialisations) place(specialisation, id);
  }
  return { build, totals, remarks };
}

export function ratingText({ rules }: ImportJob, id: string, total: number): string {
  return (rules.content.ratings.has(id) ? rules.people.formatRating : formatPips)(total);
}

/** Every rating that a build holds, an attribute to a line: `Dexterity 3D: Dodge 4D (Rolling 5D)`. */
export function describeRatings(job: ImportJob, build: Build): string[] {
  const { content } = job.rules;
  const held = [...content.ratings.values(), ...build.writeIns].filter(({ id }) => id in build.ratings);
  const under = Map.groupBy(held, ({ parent }) => parent);
  const shown = ({ id, name }: RatingName): string =>
    `${name} ${ratingText(job, id, ratingValue(content, build, id))}`;
  const below = (id: string): string =>
    (under.get(id) ?? [])
      .map((each) => shown(each) + (under.has(each.id) ? ` (${below(each.id)})` : ''))
      .join(', ');
  return [
    (under.get(null) ?? [])
      .map((each) => shown(each) + (under.has(each.id) ? `: ${below(each.id)}` : ''))
      .join(' · '),
  ];
}
