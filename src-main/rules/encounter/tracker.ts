import { checkDiceLimit } from '#shared/dice/code.ts';
import type { Boost } from '#shared/dice/rules.ts';
import type { FightLine, Preview, RollInput } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import { seededDie, withRealDice, type Die } from '../dice/die.ts';
import { scored } from '../dice/mechanic.ts';
import { scoreOfTotal } from '../dice/real-totals.ts';
import { atLeast } from '../odds/chances.ts';
import type { Random } from '../random.ts';
import { throwTally, withSpend } from './autoplay.ts';
import { checkedChoice, valuesOf, wordValues } from './fields.ts';
import type { Choice, FightRules, Handler, Rolled, Spend } from './fight-rules.ts';
import { inPurse, NOBODY, type Fight, type Task } from './fight.ts';
import { handlerOf, questionOf, step } from './step.ts';
import { Tally } from './tally.ts';
import { nameOf, wordEvents } from './wording.ts';

function asked<Type extends 'choice' | 'roll'>(
  rules: FightRules,
  fight: Fight,
  type: Type,
): { task: Task; handler: Extract<Handler, { type: Type }> } {
  const task = questionOf(fight);
  if (!task) throw new Refusal('This fight is over.');
  const handler = handlerOf(rules, task);
  if (handler.type !== type) throw new Refusal(`The fight is waiting for a ${handler.type}, not a ${type}.`);
  return { task, handler: handler as Extract<Handler, { type: Type }> };
}

export function byline(fight: Fight, { who }: Task): string {
  return who === NOBODY ? '' : `${nameOf(fight, who)}: `;
}

/** The exact chances of a choice that has not been made yet. */
export function previewChoice(rules: FightRules, fight: Fight, given: Choice): Preview | null {
  const { task, handler } = asked(rules, fight, 'choice');
  const { choice } = checkedChoice(handler.options(fight, task), given);
  const problem = handler.problem?.(fight, task, choice);
  return problem
    ? { summary: problem, chance: 0, results: [] }
    : (handler.preview?.(fight, task, choice) ?? null);
}

/** Checks the GM's choice and plays it. Like the rest of this file, it changes the fight and returns the log. */
export function answerChoice(rules: FightRules, fight: Fight, given: Choice): FightLine[] {
  const { task, handler } = asked(rules, fight, 'choice');
  const { option, choice } = checkedChoice(handler.options(fight, task), given);
  const problem = handler.problem?.(fight, task, choice);
  if (problem) throw new Refusal(problem);
  const values = wordValues(option.fields, valuesOf(choice));
  const line: FightLine = {
    round: fight.round,
    kind: 'choice',
    text: `${byline(fight, task)}${option.label}${values && `. ${values}`}.`,
  };
  step(rules, fight, choice);
  return [line, ...wordEvents(rules, fight)];
}

export function boostsFor(
  rules: FightRules,
  fight: Fight,
  task: Task,
  tally: Tally,
): (Boost & { most: number })[] {
  const figure = fight.figures[task.who];
  if (!figure || !tally.boostable) return [];
  return rules.boosts
    .map((boost) => ({ ...boost, most: Math.min(inPurse(figure, boost.currency), boost.limit ?? Infinity) }))
    .filter(({ most }) => most > 0);
}

function checkedSpend(offered: (Boost & { most: number })[], wanted: RollInput['boost']): Spend | null {
  if (!wanted) return null;
  const boost = offered.find(({ id }) => id === wanted.id);
  if (!boost) throw new Refusal('There is nothing like that to spend on this roll.');
  if (wanted.count > boost.most)
    throw new Refusal(`${boost.name}: at most ${boost.most} can be spent on this roll.`);
  return { boost, count: wanted.count };
}

const WILD_WORDS = { fumble: 'Wild 1', complication: 'Wild 1, with a complication', critical: 'critical' };

function boostedPool(
  rules: FightRules,
  fight: Fight,
  input: RollInput,
): { task: Task; tally: Tally; spend: Spend | null } {
  const { task, handler } = asked(rules, fight, 'roll');
  const tally = new Tally();
  handler.pool(fight, task, tally);
  const spend = checkedSpend(boostsFor(rules, fight, task, tally), input.boost);
  if (spend) tally.boost(spend.boost, spend.count);
  tally.keepOnOne ||= input.keepOnOne ?? false;
  checkDiceLimit(tally.dice);
  return { task, tally, spend };
}

/** The open roll's dice and chance, with what the roller means to spend on it. */
export function previewRoll(
  rules: FightRules,
  fight: Fight,
  input: RollInput,
): { code: string; chance: number | null } {
  const { tally, spend } = boostedPool(rules, fight, input);
  const { mechanic, difficulty } = tally;
  const eased = spend?.boost.effect === 'ease' ? spend.count : 0;
  return {
    code: mechanic.format(tally),
    chance: difficulty === null ? null : atLeast(mechanic.odds(tally), difficulty - eased),
  };
}

/** Refuses a typed total that the open roll's dice cannot give. */
export function checkTotal(rules: FightRules, fight: Fight, input: RollInput): void {
  if (input.total === undefined) return;
  const { tally } = boostedPool(rules, fight, input);
  scoreOfTotal(tally.mechanic, tally, input.total);
}

/** Answers a roll with typed faces, a typed total, or the campaign's dice. */
export function answerRoll(rules: FightRules, fight: Fight, input: RollInput, random: Random): FightLine[] {
  const { task, tally, spend } = boostedPool(rules, fight, input);
  const faces: number[] = [];
  const thrownWith = (die: Die): Rolled =>
    throwTally(tally, spend, (sides, role) => {
      const face = die(sides, role);
      faces.push(face);
      return face;
    });
  let rolled: Rolled;
  if (input.total !== undefined)
    rolled = withSpend(scored(tally.mechanic.spare?.(tally, input.total) ?? input.total), spend);
  else rolled = input.faces ? withRealDice(input.faces, thrownWith) : thrownWith(seededDie(random));

  const notes = [
    tally.difficulty !== null && !tally.mechanic.spare && ` against ${tally.difficulty}`,
    rolled.event && ` (${WILD_WORDS[rolled.event]})`,
    spend && `; ${spend.boost.name} spent: ${spend.count}`,
  ];
  // A roll-under scores what it had to spare, but the table reads the sum.
  const sum = tally.mechanic.spare?.(tally, rolled.score);
  const code = tally.mechanic.format(tally);
  const result = sum === undefined ? ` ${code} = ${rolled.score}` : `, needing ${code}, rolls ${sum}`;
  const text = `${byline(fight, task)}${tally.label}${result}${notes.filter(Boolean).join('')}.`;
  const line: FightLine = { round: fight.round, kind: 'roll', text, faces };
  step(rules, fight, rolled);
  return [line, ...wordEvents(rules, fight)];
}

/** Answers the open question as the side's tactic would. */
export function answerByTactic(rules: FightRules, fight: Fight, random: Random): FightLine[] {
  const open = questionOf(fight);
  if (open && handlerOf(rules, open).type === 'choice') {
    const { task, handler } = asked(rules, fight, 'choice');
    return answerChoice(rules, fight, handler.decide(fight, task, random));
  }
  const { task, handler } = asked(rules, fight, 'roll');
  const tally = new Tally();
  handler.pool(fight, task, tally);
  const spend = tally.boostable ? handler.spend?.(fight, task, tally) : null;
  return answerRoll(rules, fight, spend ? { boost: { id: spend.boost.id, count: spend.count } } : {}, random);
}

/** Who answers a question: the GM; a tactic; or, for a roll, the dice with nothing spent. */
export type Answerer = 'gm' | 'tactic' | 'dice';

export interface OpenQuestion {
  type: 'choice' | 'roll';
  /** Null when the question is nobody's, such as the weather. */
  side: number | null;
  routine: boolean;
}

/** Plays on until a question is the GM's, or the fight is over. With `() => 'tactic'` it is `playOut` with a log. */
export function playOn(
  rules: FightRules,
  fight: Fight,
  random: Random,
  answerer: (question: OpenQuestion) => Answerer,
): FightLine[] {
  const log: FightLine[] = [];
  for (let task = questionOf(fight); task; task = questionOf(fight)) {
    const handler = handlerOf(rules, task);
    const type = handler.type === 'roll' ? 'roll' : 'choice';
    const by = answerer({
      type,
      side: fight.figures[task.who]?.side ?? null,
      routine: handler.type === 'roll' && handler.routine === true,
    });
    if (by === 'gm') break;
    log.push(
      ...(by === 'dice' && type === 'roll'
        ? answerRoll(rules, fight, {}, random)
        : answerByTactic(rules, fight, random)),
    );
  }
  return log;
}
