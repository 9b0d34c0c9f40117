import type { AdvanceTarget } from '#shared/build.ts';
import { formatPips, fromPips, PIPS_PER_DIE } from '#shared/dice/code.ts';
import type { HouseRule } from '#shared/house-rules.ts';
import type { Offer } from '#shared/sheet.ts';
import type { PeopleRules, Person } from '../people.ts';
import { findRating, ratingValue, type RatingName } from '../ratings.ts';
import { ADVANTAGE, DISADVANTAGE, type D6Definition } from './definition.ts';
import { formatBonus, tierOf } from './pools.ts';
import type { D6Ruleset } from './style.ts';

export function advancementHouseRules({ advancement }: D6Definition): HouseRule[] {
  const gain = formatBonus(fromPips(advancement.newSkillPips));
  const newSkill: HouseRule = {
    id: 'newSkill',
    name: 'Learning a new skill',
    effect: `A new skill starts at its attribute ${gain} for the price of one pip, or gains just that pip.`,
    choices: [
      { id: 'printed', name: `${gain}, as printed` },
      { id: 'pip', name: '+1 pip' },
    ],
  };
  return advancement.newSkillPips > 1 ? [newSkill] : [];
}

function newSkillPips({ definition, switches }: D6Ruleset): number {
  return switches.newSkill === 'pip' ? 1 : definition.advancement.newSkillPips;
}

export function advancementOf(ruleset: D6Ruleset): PeopleRules['advancement'] {
  const { advancement, creation, borrowedFrom } = ruleset.definition;
  const { skill, attribute, advantage, shedDisadvantage, onePipASession } = advancement;
  const times = skill === 1 ? '' : `${skill} × `;
  const hasTraits = [...ruleset.content.features.values()].some(({ group }) => group === ADVANTAGE);
  const guide = [
    `A pip costs ${times}the skill’s whole dice: 4D+1 to 4D+2 costs ${4 * skill}.`,
    `A new skill costs ${times}its attribute’s dice, and starts at that attribute ${formatBonus(fromPips(newSkillPips(ruleset)))}.`,
    creation.specialisationDice && 'A specialisation is half price, rounded up.',
    attribute && `An attribute’s pip costs ${attribute.price} × its dice, up to ${attribute.maxDice}D.`,
    hasTraits &&
      `An advantage costs ${advantage} × its rank, and shedding a disadvantage ${shedDisadvantage} ×.`,
    onePipASession && 'A rating gains one pip a session at most.',
  ];
  return {
    guide: guide.filter(Boolean).join(' '),
    inferred: borrowedFrom && `The game prints no prices for advances. These follow ${borrowedFrom}.`,
  };
}

function paceProblem(ruleset: D6Ruleset, person: Person, rating: RatingName): string | null {
  if (!ruleset.definition.advancement.onePipASession) return null;
  const { build } = person;
  for (const { kind, id } of person.recentAdvances) {
    const raised = kind === 'rating' ? findRating(ruleset.content, build, id) : undefined;
    if (raised?.id === rating.id) return `${rating.name} has already gained its one pip this session.`;
    const child = raised?.parent === rating.id ? raised : rating.parent === raised?.id ? rating : null;
    if (raised && child && tierOf(ruleset, build, child.id) === 'specialisation') {
      return `${raised.name} rose this session, and a skill and its specialisations cannot both rise.`;
    }
  }
  return null;
}

/** A pip is priced by the whole dice that the rating has now: a skill at 4D+1 costs 4, a specialisation half. */
function ratingOffer(ruleset: D6Ruleset, person: Person, target: AdvanceTarget): Offer | null {
  const { advancement } = ruleset.definition;
  const { build } = person;
  const rating = findRating(ruleset.content, build, target.id);
  const tier = tierOf(ruleset, build, target.id);
  const attribute = tier === 'attribute' ? advancement.attribute : undefined;
  if (!rating || attribute === null) return null;
  const value = ratingValue(ruleset.content, build, rating.id);
  const dice = Math.max(1, fromPips(value).dice);
  // One that was typed in at its attribute's value is no more learnt than one left blank.
  const learning = tier === 'skill' && !build.ratings[rating.id];
  const steps = learning ? newSkillPips(ruleset) : 1;
  const full = dice * (attribute?.price ?? advancement.skill);
  return {
    target,
    label: `${rating.name} ${formatPips(value)} → ${formatPips(value + steps)}`,
    cost: tier === 'specialisation' ? Math.ceil(full / 2) : full,
    steps,
    problem:
      attribute && value >= attribute.maxDice * PIPS_PER_DIE
        ? `An attribute cannot rise above ${attribute.maxDice}D.`
        : paceProblem(ruleset, person, rating),
  };
}

/** Gaining an advantage and shedding a disadvantage both cost points, by the rank gained or lost. */
function featureOffer(ruleset: D6Ruleset, { build }: Person, target: AdvanceTarget): Offer | null {
  const { advantage, shedDisadvantage } = ruleset.definition.advancement;
  const feature = ruleset.content.features.get(target.id);
  const held = build.features.find(({ id, subject }) => id === target.id && subject === target.subject);
  const named = `${feature?.name ?? target.id}${target.subject && ` (${target.subject})`}`;
  if (target.kind === 'shed') {
    if (feature?.group !== DISADVANTAGE || !held) return null;
    const label = `Rid of ${named}`;
    return { target, label, cost: shedDisadvantage * held.rank, steps: held.rank, problem: null };
  }
  const rank = (held?.rank ?? 0) + 1;
  if (feature?.group !== ADVANTAGE || rank > feature.maxRank) return null;
  const label = rank > 1 ? `${named}, rank ${rank}` : named;
  return { target, label, cost: advantage * rank, steps: 1, problem: null };
}

export function offer(ruleset: D6Ruleset, person: Person, target: AdvanceTarget): Offer | null {
  return (target.kind === 'rating' ? ratingOffer : featureOffer)(ruleset, person, target);
}
