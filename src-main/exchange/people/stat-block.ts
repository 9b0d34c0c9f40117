import { formatPips, matchCode, toPips } from '#shared/dice/code.ts';
import type { Question } from '#shared/import.ts';
import { foldName } from '#shared/names.ts';
import { nameFinder, plainName, type ImportJob } from '../importer.ts';
import { partsOf } from './block-parts.ts';
import type { PersonDraft, Rated, SkillDraft } from './draft.ts';
import { findBlocks, type Block } from './find-blocks.ts';
import { readGear } from './gear-text.ts';
import { keepingSecrets } from './secret-parts.ts';
import { scanRatings, withoutSeparators, type Written } from './scan-ratings.ts';
import type { Stranger } from './strangers.ts';
import { attributeName, kinOf, tidyName, usualAttribute } from './vocabulary.ts';
import { DICE_CODE, GEAR_LABEL } from './wording.ts';

const TWO_DICE = 6;

/** A skill as written, under the attribute that it follows if it follows one. */
type Placed = Written & { under: Rated | null };

/** `Blaster: rifle`, `Blaster (rifle)`, `(s) rifle` and an indented line are specialisations. */
function nested(written: Placed[], byLine: boolean): (Placed & { implied?: boolean })[] {
  const skills: ReturnType<typeof nested> = [];
  const byName = new Map<string, Placed>();
  for (const each of written) {
    const last = skills.at(-1);
    const [, skill = '', colon, bracket] = /^([^:(]+?) ?(?:: ?(.+)|\((.{2,})\))$/.exec(each.name) ?? [];
    const special = colon ?? bracket;
    const marked = /^\(s\)|^s: /i.test(each.name);
    if (last && last.under === each.under && (marked || (byLine && !special && each.indent > last.indent))) {
      last.within.push({ ...each, name: each.name.replace(/^\(s\) ?|^s: /i, '') });
      continue;
    }
    const name = special ? skill : each.name;
    const known = special ? byName.get(foldName(name)) : undefined;
    const parent =
      known ??
      (special ? { ...each, name, pips: 0, signed: true, within: [] as Written[], implied: true } : each);
    if (special) parent.within.push({ ...each, name: special }, ...each.within);
    if (!known) skills.push(parent);
    byName.set(foldName(name), parent);
  }
  return skills;
}

/** An attribute that no book of ours knows still stands out from the skills by its capitals. */
function standsOut(all: Written[], heads: Set<Written>): (rating: Written) => boolean {
  const others = all.filter((each) => !heads.has(each));
  const shown = [/^[^\p{Ll}]{4,}$/u, /^\p{Lu}\p{Ll}+$/u].find(
    (style) =>
      [...heads].every(({ name }) => name.length < 4 || style.test(name)) &&
      others.filter(({ name }) => /^\p{Ll}/u.test(name) || (style.test('ABCD') && !style.test(name))).length *
        2 >
        others.length,
  );
  const capitals = [...heads].some(({ name }) => shown?.test(name));
  return (rating) =>
    heads.has(rating) ||
    (capitals && !rating.signed && shown?.test(rating.name) === true && !usualAttribute(rating.name));
}

/** The attribute that a skill in a plain list stands on. */
function attributeFor(skill: string, attributes: Rated[], { rules }: ImportJob): Rated | undefined {
  const listed = nameFinder(rules.content.ratings.values())(skill);
  const usual = usualAttribute(skill) ?? rules.content.ratings.get(listed?.parent ?? '')?.name ?? '';
  return kinOf(usual).flatMap((kin) => attributes.filter(({ name }) => plainName(name) === kin))[0];
}

/** Books write `dodge 1D` for one die above the attribute, and `dodge 4D` for the total. Only the first can be low. */
function guessReading(
  skills: Placed[],
  attributes: Rated[],
  others = Infinity,
): 'totals' | 'increments' | null {
  const bare = skills.filter(({ signed }) => !signed);
  const lowest = Math.min(others, ...attributes.map(({ total }) => total || Infinity));
  const below = bare.filter(({ pips, under }) => pips < (under?.total ?? lowest)).length;
  if (bare.length === 0 || lowest === Infinity) return null;
  const mixed = skills.some(({ signed, pips }) => signed && pips > 0);
  const enough = bare.some(({ pips }) => pips < TWO_DICE) ? 3 : 2;
  return below * enough >= bare.length || (below > 0 && mixed) ? 'increments' : 'totals';
}

function otherAttributesOf({ body, anchors }: Block): number | undefined {
  const all = anchors.find(({ kind }) => kind === 'all');
  const [written = ''] = new RegExp(DICE_CODE, 'u').exec(all ? body.slice(all.start, all.end) : '') ?? [];
  const code = matchCode(written.replace(/\s/g, ''));
  return code ? toPips(code) : undefined;
}

function readBlock(block: Block, path: string, job: ImportJob): PersonDraft {
  const { line, group, before } = block;
  const name =
    block.name === block.name.toUpperCase() && !/\d/.test(block.name) ? tidyName(block.name) : block.name;
  const draft: PersonDraft = {
    path,
    line,
    group,
    name: name || `Unnamed (line ${line})`,
    nameless: !name,
    attributes: [],
    skills: [],
    facts: [],
    gear: [],
    kept: [before, ...block.comments].filter(Boolean),
    remarks: name ? [] : ['No name was found.'],
    questions: [],
  };
  const parts = partsOf(block);
  const others = otherAttributesOf(block);
  draft.otherAttributes = others === undefined ? undefined : formatPips(others);
  const rated = parts.filter(({ label }) => label === null || /^skills?$/i.test(label));
  const lines = rated
    .filter(({ label }) => label === null)
    .map(({ text }) => text)
    .join('')
    .split('\n')
    .filter((each) => /\dD/i.test(each));
  const byLine = lines.length > 1 && lines.filter((each) => !/[,;]/.test(each)).length >= lines.length * 0.8;
  const scanned = new Map(rated.map((part) => [part, scanRatings(part.text, byLine)]));
  const underAttributes = rated.flatMap((part) =>
    part.label === null ? [scanned.get(part)?.ratings ?? []] : [],
  );
  const isAttribute = standsOut(
    underAttributes.flat(),
    new Set(underAttributes.flatMap((ratings) => ratings.slice(0, 1))),
  );
  const manyLists = rated.length - underAttributes.length > (others === undefined ? 1 : 2);
  // With every attribute first and every skill after the last, the skills are a plain list.
  const oneList =
    underAttributes.slice(0, -1).every(({ length }) => length === 1) && underAttributes.length > 2;

  const written: Placed[] = [];
  for (const part of parts) {
    const { ratings, rest } = scanned.get(part) ?? { ratings: [], rest: [] };
    const text = withoutSeparators(part.text);
    if (part.label === null) draft.kept.push(...rest);
    else if (scanned.has(part))
      draft.kept.push(
        ...(ratings.length > 0 ? rest.map((each) => `Skills: ${each}`) : text ? [`Skills: ${text}`] : []),
      );
    else if (GEAR_LABEL.test(part.label)) readGear(text, draft);
    else if (part.label) draft.facts.push([part.label, text]);
    else if (text) draft.kept.push(text);
    for (const rating of ratings) {
      const last = draft.attributes.at(-1) ?? null;
      if (part.label === null && isAttribute(rating)) {
        const attribute = { name: attributeName(rating.name), total: rating.pips };
        draft.attributes.push(attribute);
        written.push(...rating.within.map((each) => ({ ...each, under: attribute })));
      } else {
        const elsewhere =
          oneList &&
          (attributeFor(rating.name, draft.attributes, job) ?? last) !== last &&
          !/^(Technical|Mechanical)$/.test(last?.name ?? '');
        written.push({ ...rating, under: (part.label === null ? !elsewhere : manyLists) ? last : null });
      }
    }
  }

  const skills = nested(written, byLine);
  const guess = guessReading(skills, draft.attributes, others);
  const options = [
    { id: 'totals', name: 'Totals' },
    { id: 'increments', name: 'Added to their attributes' },
  ];
  const question: Question | null =
    guess &&
    job.answered({
      id: `${path}:skills:${line}:${name.slice(0, 30)}`,
      topic: 'Skills',
      label: 'Skills are',
      options,
      answer: guess,
    });
  if (question) draft.questions.push(question);
  const added = question?.answer === 'increments';
  if (added && guess === 'increments')
    draft.remarks.push('Some skills are below their attribute, so all are read as added to it.');

  draft.skills = skills.map((skill): SkillDraft => {
    const stated = skill.under ?? attributeFor(skill.name, draft.attributes, job);
    const adds = skill.signed || added;
    const attribute =
      stated ?? (adds && others === undefined ? askAttribute(skill.name, draft, job) : undefined);
    const total = skill.pips + (adds ? (attribute?.total ?? others ?? 0) : 0);
    if (!adds && skill.under && total < skill.under.total)
      draft.remarks.push(`${tidyName(skill.name)} ${formatPips(total)} is below its attribute.`);
    return {
      name: tidyName(skill.name),
      total,
      attribute: attribute?.name ?? null,
      implied: skill.implied ?? false,
      specialisations: skill.within.map(({ name, pips, signed }) => ({
        name: tidyName(name),
        total: signed || added ? total + pips : pips,
      })),
    };
  });
  return draft;
}

/** An increment is no use without its attribute, so the GM is asked where the source does not say. */
function askAttribute(skill: string, { attributes }: PersonDraft, job: ImportJob): Rated | undefined {
  if (attributes.length === 0) return undefined;
  const options = attributes.map(({ name }) => ({ id: name, name }));
  const answer = job.ask({
    id: `adds:${plainName(skill)}`,
    topic: 'Skills that name no attribute',
    label: `${tidyName(skill)} adds to`,
    options,
    answer: options[0]?.id ?? '',
  });
  return attributes.find(({ name }) => name === answer);
}

export function blocksIn(text: string, { rules }: ImportJob): Block[] {
  return findBlocks(
    text,
    [...rules.content.ratings.values()].filter(({ parent }) => parent === null).map(({ name }) => name),
  );
}

export function readStatBlocks(
  path: string,
  text: string,
  job: ImportJob,
): { people: PersonDraft[]; strangers: Stranger[] } {
  let blocks: Block[] = [];
  const read = (open: string): PersonDraft[] => {
    blocks = blocksIn(open, job);
    return blocks.map((block) => readBlock(block, path, job));
  };
  const people = keepingSecrets(text, read, (secret) => blocksIn(secret, job).length > 0);
  return { people, strangers: blocks.flatMap(({ strangers }) => strangers) };
}
