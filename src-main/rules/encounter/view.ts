import type { Field, FightView, FigureView, PlayersFightView } from '#shared/fight.ts';
import { atLeast } from '../odds/chances.ts';
import { optionFor, valuesOf } from './fields.ts';
import type { FightRules } from './fight-rules.ts';
import { NOBODY, sideOf, type Fight, type Figure } from './fight.ts';
import { handlerOf, questionOf } from './step.ts';
import { Tally } from './tally.ts';
import { boostsFor, byline } from './tracker.ts';
import { roundWordOf, wordOutcome } from './wording.ts';

function questionView(rules: FightRules, fight: Fight): FightView['question'] {
  const task = questionOf(fight);
  if (!task) return null;
  const handler = handlerOf(rules, task);
  const who = task.who === NOBODY ? null : task.who;
  if (handler.type === 'choice') {
    const options = handler.options(fight, task);
    // A suggestion must not use the campaign's dice, so the tactic always takes the first of equal choices.
    const choice = handler.decide(fight, task, () => 0);
    const suggested = optionFor(options, choice);
    const values = valuesOf(choice);
    suggested.fields = suggested.fields.map(
      (field) => ({ ...field, value: values[field.id] ?? field.value }) as Field,
    );
    return {
      type: 'choice',
      who,
      prompt: handler.prompt(fight, task),
      options,
      suggested: options.indexOf(suggested),
    };
  }
  if (handler.type === 'rule') return null;
  const tally = new Tally(true);
  handler.pool(fight, task, tally);
  const { mechanic, difficulty } = tally;
  return {
    type: 'roll',
    who,
    prompt: byline(fight, task) + tally.label,
    mechanic: mechanic.id,
    code: mechanic.format(tally),
    modifiers: tally.modifiers,
    difficulty: mechanic.spare ? null : difficulty,
    chance: difficulty === null ? null : atLeast(mechanic.odds(tally), difficulty),
    boosts: boostsFor(rules, fight, task, tally),
    mayKeepOnOne: mechanic.mayKeepOnOne ?? false,
  };
}

function figureView(rules: FightRules, fight: Fight, figure: Figure): FigureView {
  const { who, name, side, status } = figure;
  const { tags, stats } = rules.describe(fight, figure);
  return { who, name, side, status, tags, stats };
}

export function viewFight(rules: FightRules, fight: Fight): FightView {
  return {
    round: fight.round,
    roundWord: roundWordOf(rules),
    sides: fight.sides,
    figures: fight.figures.map((figure) => figureView(rules, fight, figure)),
    order: fight.outcome ? [] : rules.order(fight),
    question: questionView(rules, fight),
    interventions: fight.outcome ? [] : rules.interventions(fight),
    outcome: fight.outcome && { winners: fight.outcome.winners, text: wordOutcome(rules, fight) },
    board: rules.board?.(fight, 'gm') ?? null,
  };
}

export function viewFightForPlayers(rules: FightRules, fight: Fight): PlayersFightView {
  const known = fight.figures.filter(
    (figure) =>
      figure.status !== 'waiting' &&
      figure.status !== 'removed' &&
      (sideOf(fight, figure).players || !figure.hidden),
  );
  const seen = new Set(known.map(({ who }) => who));
  const own = new Set(known.filter((figure) => sideOf(fight, figure).players).map(({ who }) => who));
  const acting = questionOf(fight)?.who ?? NOBODY;
  const board = rules.board?.(fight, 'players');
  const isSeen = (side: number): boolean => known.some((figure) => figure.side === side);
  return {
    round: fight.round,
    roundWord: roundWordOf(rules),
    sides: fight.sides.map(({ name, players }, side) => ({
      name: isSeen(side) ? name : '',
      players,
    })),
    figures: known.map((figure) => {
      const view = figureView(rules, fight, figure);
      return own.has(figure.who) ? view : { ...view, tags: [], stats: [] };
    }),
    order: (fight.outcome ? [] : rules.order(fight))
      .filter(({ who }) => seen.has(who))
      .map(({ who, note }) => ({ who, note: own.has(who) ? note : '' })),
    acting: seen.has(acting) ? acting : null,
    outcome: fight.outcome && wordOutcome(rules, fight, isSeen),
    board: board
      ? { ...board, tokens: board.tokens.filter(({ who }) => who === null || seen.has(who)) }
      : null,
  };
}
