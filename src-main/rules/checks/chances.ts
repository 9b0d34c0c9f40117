import type { DiceCode } from '#shared/dice/code.ts';
import { barePool, type Pool } from '#shared/dice/pool.ts';
import type { Check } from '#shared/dice/roll.ts';
import { foldName } from '#shared/names.ts';
import type { Sheet } from '#shared/sheet.ts';
import { handfulOf, mechanicOf, oddsOf, type DiceRules } from '../dice/dice-rules.ts';
import type { Ruleset } from '../game.ts';
import { atLeast } from '../odds/chances.ts';
import { checkOdds } from '../odds/check-odds.ts';
import { marginOf } from '../odds/distribution.ts';
import type { Person } from '../people.ts';
import { canFail, type CheckRules, type RatingStep, type Step } from './reading.ts';

/** Someone facing a check, with what they can roll by its folded name. */
export interface Roller {
  person: Person;
  pools: Map<string, Pool>;
  /** The skills among them that fall back on their attribute. */
  untrained: Set<string>;
}

/** Finds the pool of an opponent that a check names. */
export type RivalFinder = (text: string) => Pool;

/** In a roll-under game, a stat that has no roll of its own is simply the target. */
function namedPools(dice: DiceRules, { groups, derived }: Sheet): [string, Pool][] {
  const rollsUnder = dice.mechanics[0].scores === 'margin';
  const ratings = groups
    .flatMap(({ head, lines }) => (head ? [head, ...lines] : lines))
    .map(({ name, value, pool }) => ({
      name,
      pool: pool ?? (rollsUnder ? barePool(name, { dice: 0, pips: value }) : null),
    }));
  return [...derived, ...ratings].flatMap(({ name, pool }) => (pool ? [[foldName(name), pool]] : []));
}

export function rollerOf(rules: CheckRules & Ruleset, person: Person): Roller {
  const { dice, people, content, hazards } = rules;
  const sheet = people.sheet(person);
  const untrained = sheet.groups
    .flatMap(({ head, lines }) => (head ? lines : []))
    .filter(({ trained, specialisation }) => !trained && !specialisation)
    .map(({ name }) => foldName(name));
  const pools = new Map(namedPools(dice, sheet));
  // A withdrawn skill is off the sheets of those who lack it, and they still fall back on its attribute.
  for (const { name, parent, withdrawn } of content.ratings.values()) {
    const attribute = withdrawn && sheet.groups.find(({ head }) => head?.id === parent)?.head?.pool;
    if (!attribute || pools.has(foldName(name))) continue;
    pools.set(foldName(name), asUntrained({}, attribute, hazards.untrainedDice ?? 0));
    untrained.push(foldName(name));
  }
  return { person, pools, untrained: new Set(untrained) };
}

/** What the game takes from every untrained roll is in the pool already, and is not taken twice. */
function asUntrained({ untrainedDice = 0 }: { untrainedDice?: number }, pool: Pool, dice: number): Pool {
  if (dice <= untrainedDice) return pool;
  const penalty = { label: 'Untrained', dice: untrainedDice - dice, pips: 0 };
  return { ...pool, modifiers: [...pool.modifiers, penalty] };
}

/** Where dice are counted, "+2" is two dice. Where they are rolled under a number, "+1D" is one on it. */
function withBonus(dice: DiceRules, pool: Pool, bonus: DiceCode | null): Pool {
  if (!bonus) return pool;
  const [only, other] = mechanicOf(dice, pool).adjusts;
  const code = only && !other ? { dice: 0, pips: 0, [only]: bonus.dice + bonus.pips } : bonus;
  return { ...pool, modifiers: [...pool.modifiers, { label: 'This check', ...code }] };
}

/** The roll that gives someone their best chance at a step. Null if they have none of its ratings. */
export function bestRoll(
  { dice, hazards }: CheckRules,
  { pools, untrained }: Roller,
  step: RatingStep,
  findRival: RivalFinder,
): { check: Check; chance: number } | null {
  const against = step.rival === null ? null : { pool: findRival(step.rival), passive: true };
  const rolls = step.ratings.flatMap((name) => {
    const pool = pools.get(foldName(name));
    if (!pool) return [];
    const own = untrained.has(foldName(name)) ? asUntrained(hazards, pool, step.untrained) : pool;
    const check = { pool: withBonus(dice, own, step.bonus), difficulty: step.difficulty, against };
    return [{ check, chance: checkOdds(dice, check).chance ?? 0 }];
  });
  return rolls.toSorted((a, b) => b.chance - a.chance)[0] ?? null;
}

export interface Prospect {
  /** Of passing every roll. Null when there is nothing to pass, or they lack the rating. */
  chance: number | null;
  /** What they would roll: "Dodge 4D". */
  roll: string;
}

function stepProspect(rules: CheckRules, roller: Roller, step: Step, findRival: RivalFinder): Prospect {
  const { dice, hazards } = rules;
  const describe = (pool: Pool): string => `${pool.label} ${mechanicOf(dice, pool).format(handfulOf(pool))}`;
  if (step.kind === 'stress' && hazards.stress) {
    const nerve = hazards.stress.nerve(roller.person);
    const margin = marginOf(oddsOf(dice, nerve), oddsOf(dice, hazards.stress.threat(step.code)));
    return { chance: atLeast(margin, 0) ** step.times, roll: describe(nerve) };
  }
  const best = step.kind === 'rating' ? bestRoll(rules, roller, step, findRival) : null;
  return best
    ? { chance: best.chance ** step.times, roll: describe(best.check.pool) }
    : { chance: null, roll: '' };
}

/** Someone's exact chance of coming through a check's first stage with no failure. */
export function prospectOf(
  rules: CheckRules,
  roller: Roller,
  stage: Step[],
  findRival: RivalFinder,
): Prospect {
  const parts = stage.filter(canFail).map((step) => stepProspect(rules, roller, step, findRival));
  if (parts.length === 0 || parts.some(({ chance }) => chance === null)) return { chance: null, roll: '' };
  return {
    chance: parts.reduce((product, { chance }) => product * (chance ?? 0), 1),
    roll: parts.map(({ roll }) => roll).join(' and '),
  };
}
