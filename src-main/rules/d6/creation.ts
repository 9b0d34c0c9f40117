import { buildSchema, type Build } from '#shared/build.ts';
import type { Opening } from '#shared/content/people.ts';
import { formatPips, PIPS_PER_DIE } from '#shared/dice/code.ts';
import type { HouseRule } from '#shared/house-rules.ts';
import { sumOf } from '#shared/numbers.ts';
import type { Review } from '#shared/sheet.ts';
import type { CreationRange, Person } from '../people.ts';
import { findRating } from '../ratings.ts';
import { ADVANTAGE, DISADVANTAGE, type D6Definition } from './definition.ts';
import { tierOf } from './pools.ts';
import type { D6Ruleset } from './style.ts';

const NPC_RANGE: CreationRange = { step: 1, min: 0, max: 20 * PIPS_PER_DIE };

export function creationHouseRules({ creation: { pointPool } }: D6Definition): HouseRule[] {
  if (!pointPool) return [];
  return [
    {
      id: 'creationBudget',
      name: 'Building a character',
      effect: `Attributes and skills have a budget each, or share ${pointPool.points} points at ${pointPool.perAttributeDie} an attribute die and 1 a skill die.`,
      choices: [
        { id: 'separate', name: 'Separate budgets' },
        { id: 'pointPool', name: `One pool of ${pointPool.points} points` },
      ],
    },
  ];
}

function pointPoolOf({ definition, switches }: D6Ruleset): D6Definition['creation']['pointPool'] {
  return switches.creationBudget === 'pointPool' ? definition.creation.pointPool : null;
}

export function attributeIds({ content }: D6Ruleset): string[] {
  return [...content.ratings.values()]
    .filter(({ parent, withdrawn }) => parent === null && !withdrawn)
    .map(({ id }) => id);
}

export function creationGuide(ruleset: D6Ruleset): string {
  const { creation, borrowedFrom } = ruleset.definition;
  const { attributes, skillDice, maxDicePerSkill, specialisationDice, splitDice } = creation;
  const pool = pointPoolOf(ruleset);
  const opening = attributes ? `Share ${attributes.dice}D among the attributes` : 'Choose a template';
  return [
    pool
      ? `Spend ${pool.points} points: ${pool.perAttributeDie} buy an attribute die and 1 a skill die, at most +${maxDicePerSkill}D a skill.`
      : `${opening}, then add ${skillDice}D to skills${splitDice ? '' : ' in whole dice'}, at most +${maxDicePerSkill}D each.`,
    specialisationDice && `One skill die buys ${specialisationDice}D of specialisations.`,
    borrowedFrom && `These are ${borrowedFrom} defaults: the game prints none.`,
  ]
    .filter(Boolean)
    .join(' ');
}

export function startingBuild(ruleset: D6Ruleset, templateId: string | null): Build {
  const { creation, npc } = ruleset.definition;
  const ids = attributeIds(ruleset);
  const dice = creation.attributes ? Math.floor(creation.attributes.dice / ids.length) : npc.attribute;
  const template = templateId === null ? undefined : ruleset.content.templates.get(templateId);
  const given = Object.entries(template?.ratings ?? {}).filter(
    ([id]) => !ruleset.content.ratings.get(id)?.withdrawn,
  );
  const ratings = Object.fromEntries([...ids.map((id) => [id, dice * PIPS_PER_DIE] as const), ...given]);
  return buildSchema.parse({ templateId, ratings });
}

export function creationRange(ruleset: D6Ruleset, person: Person, ratingId: string): CreationRange | null {
  const { attributes, maxDicePerSkill, splitDice } = ruleset.definition.creation;
  if (person.kind === 'npc') return NPC_RANGE;
  const step = splitDice ? 1 : PIPS_PER_DIE;
  if (tierOf(ruleset, person.build, ratingId) !== 'attribute') {
    return { step, min: 0, max: maxDicePerSkill * PIPS_PER_DIE };
  }
  return attributes && { step, min: attributes.min * PIPS_PER_DIE, max: attributes.max * PIPS_PER_DIE };
}

export function creationPrice({ content, definition }: D6Ruleset, featureId: string): string {
  const group = content.features.get(featureId)?.group;
  const free = definition.creation.freeAdvantages;
  if (group === ADVANTAGE) return `1D${free > 0 ? ` (first ${free > 1 ? `${free} ` : ''}free)` : ''}`;
  return group === DISADVANTAGE ? 'gives 1D' : 'free';
}

function ranksIn({ content }: D6Ruleset, build: Build, group: string): number {
  return sumOf(build.features, ({ id, rank }) => (content.features.get(id)?.group === group ? rank : 0));
}

function budgetsOf(ruleset: D6Ruleset, build: Build): Review['budgets'] {
  const { creation } = ruleset.definition;
  const given = ruleset.content.templates.get(build.templateId ?? '')?.ratings ?? {};
  const pips = { attribute: 0, skill: 0, specialisation: 0 };
  for (const [id, steps] of Object.entries(build.ratings)) {
    const tier = tierOf(ruleset, build, id);
    if (tier) pips[tier] += Math.max(0, tier === 'attribute' ? steps : steps - (given[id] ?? 0));
  }
  const advantages = Math.max(0, ranksIn(ruleset, build, ADVANTAGE) - creation.freeAdvantages);
  const skills =
    pips.skill +
    Math.ceil(pips.specialisation / (creation.specialisationDice ?? 1)) +
    advantages * PIPS_PER_DIE;
  const refund = Math.min(ranksIn(ruleset, build, DISADVANTAGE), creation.maxDisadvantageDice);
  const pool = pointPoolOf(ruleset);
  if (pool) {
    const spent = pips.attribute * pool.perAttributeDie + skills;
    const total = pool.points + refund;
    const text = `${Math.ceil(spent / PIPS_PER_DIE)} of ${total}`;
    return [{ name: 'Points', spent, total: total * PIPS_PER_DIE, text }];
  }
  const budget = (name: string, spent: number, dice: number): Review['budgets'][number] => ({
    name,
    spent,
    total: dice * PIPS_PER_DIE,
    text: `${formatPips(spent)} of ${dice}D`,
  });
  return [
    ...(creation.attributes ? [budget('Attributes', pips.attribute, creation.attributes.dice)] : []),
    budget('Skills', skills, creation.skillDice + refund),
  ];
}

function ratingProblem(ruleset: D6Ruleset, person: Person, id: string, given: number): string | null {
  const rating = findRating(ruleset.content, person.build, id);
  if (!rating) return null;
  const steps = person.build.ratings[id] ?? 0;
  const range = creationRange(ruleset, person, id);
  if (!range)
    return steps === given ? null : `${rating.name} is fixed at ${formatPips(given)} by the template.`;
  if (steps % range.step !== 0) return `${rating.name} must take whole dice at creation.`;
  if (steps >= range.min && steps <= range.max) return null;
  return rating.parent === null
    ? `${rating.name} must start between ${formatPips(range.min)} and ${formatPips(range.max)}.`
    : `${rating.name} can take from 0D to +${formatPips(range.max)} at creation.`;
}

/** The creation rules bind player characters alone. */
export function review(ruleset: D6Ruleset, person: Person): Review {
  if (person.kind === 'npc') return { budgets: [], problems: [] };
  const { build } = person;
  const budgets = budgetsOf(ruleset, build);
  if (!ruleset.definition.creation.attributes && build.templateId === null) {
    return { budgets, problems: ['Choose a template: it sets the attributes.'] };
  }
  const given = startingBuild(ruleset, build.templateId).ratings;
  const problems = [
    ...budgets
      .filter(({ spent, total }) => spent > total)
      .map(({ name, text }) => `${name} are over budget: ${text}.`),
    ...Object.keys({ ...given, ...build.ratings }).map((id) =>
      ratingProblem(ruleset, person, id, given[id] ?? 0),
    ),
  ];
  return { budgets, problems: problems.filter((problem) => problem !== null) };
}

export function opening({ content, definition }: D6Ruleset, { kind, build }: Person): Opening {
  return {
    ...(kind === 'pc' ? definition.creation.opening : {}),
    ...content.templates.get(build.templateId ?? '')?.opening,
  };
}
