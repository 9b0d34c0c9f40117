import { z } from 'zod';
import type { AdvanceTarget, Build } from '#shared/build.ts';
import type { Content } from '#shared/content/index.ts';
import type { Feature } from '#shared/content/people.ts';
import { sum } from '#shared/numbers.ts';
import type { Offer, Review } from '#shared/sheet.ts';
import type { Person, QuickNpcRequest } from '../../people.ts';
import { heldFeatures } from '../../plain-stats/sheet-lines.ts';
import { statOf, statsOutOfRange, templateOf } from '../../plain-stats/stats.ts';
import { pick, type Random } from '../../random.ts';
import { costOf, effectOf, isTrait } from './traits.ts';

export const STAT_LIMITS = { min: 1, max: 10 };
const ALLIES = { featureId: 'allies', extraPoints: 3, promotions: 2 };

const roleSchema = z.object({
  budget: z.int().catch(15),
  traits: z.int().catch(1),
  fate: z.int().catch(0),
  /** Features that come with the role, on top of its traits. */
  free: z.array(z.string()).catch([]),
  /** The stats that a quick NPC leans towards. */
  favours: z.array(z.string()).catch([]),
});

export function roleOf(content: Content, build: Build): z.infer<typeof roleSchema> {
  return roleSchema.parse(templateOf(content, build.templateId).stats);
}

/** Training that some role is given, and that is neither a trait to choose nor for sale. */
export function comesOnlyWithRole(content: Content, feature: Feature): boolean {
  const isGiven = [...content.templates.values()].some(({ stats }) =>
    roleSchema.parse(stats).free.includes(feature.id),
  );
  return isGiven && !isTrait(feature) && costOf(feature) === null;
}

function hasAllies(leader: Person['leader']): boolean {
  return leader?.build.features.some(({ id }) => id === ALLIES.featureId) ?? false;
}

export function budgetOf(content: Content, build: Build, leader: Person['leader']): number {
  return roleOf(content, build).budget + (hasAllies(leader) ? ALLIES.extraPoints : 0);
}

/** Every point of every stat is paid for, the first included. */
export function pointsSpent(content: Content, build: Build): number {
  const stats = [...content.ratings.keys()].map((id) => statOf(build, id));
  const advantages = heldFeatures(content, build).map(({ feature, rank }) => (costOf(feature) ?? 0) * rank);
  return sum([...stats, ...advantages]);
}

function chosenTraits(content: Content, build: Build): number {
  const { free } = roleOf(content, build);
  return heldFeatures(content, build).filter(({ id, feature }) => isTrait(feature) && !free.includes(id))
    .length;
}

/** Allies gives one more trait to two of a pilot's NPCs. */
function mayBePromoted(content: Content, leader: Person['leader']): boolean {
  const promoted = leader?.followers.filter(
    (build) => chosenTraits(content, build) > roleOf(content, build).traits,
  );
  return hasAllies(leader) && (promoted?.length ?? 0) < ALLIES.promotions;
}

/** The fate that a character starts each mission with. */
export function fullFate(content: Content, build: Build): number {
  return heldFeatures(content, build).reduce(
    (fate, { feature, rank }) => fate + effectOf(feature).fate * rank,
    roleOf(content, build).fate,
  );
}

export function review(content: Content, { build, leader }: Person): Review {
  const total = budgetOf(content, build, leader);
  const spent = pointsSpent(content, build);
  const due = roleOf(content, build).traits;
  const allowed = due + (mayBePromoted(content, leader) ? 1 : 0);
  const traits = chosenTraits(content, build);

  const problems = statsOutOfRange(content, build, () => STAT_LIMITS);
  if (spent > total) problems.push(`That comes to ${spent} CP, and the budget is ${total}.`);
  if (traits < due) problems.push('Choose a trait.');
  if (traits > allowed) {
    const promotionsGone =
      hasAllies(leader) && allowed === due ? ' Allies has already promoted two others.' : '';
    problems.push(
      `This character may choose ${['no trait', 'one trait'][allowed] ?? `${allowed} traits`}, not ${traits}.${promotionsGone}`,
    );
  }
  for (const { feature, rank, subject } of heldFeatures(content, build)) {
    if (comesOnlyWithRole(content, feature) && !roleOf(content, build).free.includes(feature.id))
      problems.push(`${feature.name} comes only with another template.`);
    if (rank > feature.maxRank) problems.push(`${feature.name} cannot be taken ${rank} times.`);
    if (feature.subjectPrompt && !subject) problems.push(`Say what ${feature.name} applies to.`);
  }
  return {
    budgets: [
      { name: 'Character points', spent, total, text: `${spent} of ${total} CP`, kept: true },
      ...(allowed > 0
        ? [{ name: 'Traits', spent: traits, total: allowed, text: `${traits} of ${allowed}` }]
        : []),
    ],
    problems,
  };
}

/** No advancement is printed, so points buy later what they bought at creation. Traits are never for sale. */
export function offer(content: Content, build: Build, target: AdvanceTarget): Offer | null {
  const rating = content.ratings.get(target.id);
  if (target.kind === 'rating' && rating) {
    const value = statOf(build, rating.id);
    const problem = value >= STAT_LIMITS.max ? `${rating.name} cannot pass ${STAT_LIMITS.max}.` : null;
    return { target, label: `${rating.name} ${value} → ${value + 1}`, cost: 1, steps: 1, problem };
  }
  const feature = content.features.get(target.id);
  const cost = feature && costOf(feature);
  if (target.kind !== 'feature' || !feature || typeof cost !== 'number') return null;
  const label = feature.name + (target.subject && ` (${target.subject})`);
  const held = build.features.find(({ id, subject }) => id === target.id && subject === target.subject);
  const problem = held && held.rank >= feature.maxRank ? `${label} cannot be taken again.` : null;
  return { target, label, cost, steps: 1, problem };
}

/** Spends the whole budget, leaning towards what was asked for, and picks the traits that are due, promotions included. */
export function rollBuild(content: Content, start: Build, request: QuickNpcRequest, random: Random): Build {
  const { favours, traits } = roleOf(content, start);
  const build = { ...start, ratings: { ...start.ratings }, features: [...start.features] };
  const stats = [...content.ratings.keys()];
  const best = request.best.length > 0 ? request.best : favours;
  const weighted = [...stats, ...best, ...best, ...best, ...best, ...request.fair, ...request.fair];

  for (let left = budgetOf(content, build, request.leader) - pointsSpent(content, build); left > 0; left--) {
    const open = weighted.filter((id) => stats.includes(id) && statOf(build, id) < STAT_LIMITS.max);
    if (open.length === 0) break;
    const id = pick(random, open);
    build.ratings[id] = statOf(build, id) + 1;
  }
  const due = traits + (mayBePromoted(content, request.leader) ? 1 : 0);
  for (let chosen = 0; chosen < due; chosen++) {
    const open = [...content.features.values()].filter(
      (feature) =>
        isTrait(feature) && !feature.withdrawn && !build.features.some(({ id }) => id === feature.id),
    );
    if (open.length > 0) build.features.push({ id: pick(random, open).id, subject: '', rank: 1 });
  }
  return build;
}
