import { checkDiceLimit, matchCode, type DiceCode } from '#shared/dice/code.ts';
import { sameName } from '#shared/names.ts';
import { sumOf } from '#shared/numbers.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Rules } from '../game.ts';

/** A roll on the best of some ratings, against a difficulty, an opponent, or the game's usual difficulty. */
export interface RatingStep {
  kind: 'rating';
  ratings: string[];
  difficulty: number | undefined;
  /** A dice code, or a character with one of their ratings. */
  rival: string | null;
  bonus: DiceCode | null;
  /** The dice that it costs someone who lacks the skill. */
  untrained: number;
}

type Effect =
  | RatingStep
  | { kind: 'stress'; code: DiceCode }
  /** With no code, the damage follows from the margin of the failure before it. */
  | { kind: 'damage'; code: DiceCode | null }
  | { kind: 'condition'; track: string; level: string };

export type Step = Effect & { times: number; text: string };

/** A check as it was typed. Failing any step of one stage brings on every step of the next. */
export interface TypedCheck {
  stages: Step[][];
  /** What it is for: the words after a colon. */
  purpose: string;
}

export type CheckRules = Pick<Rules, 'dice' | 'people' | 'hazards'>;

const MOST_REPEATS = 20;
const MOST_ROLLS = 200;
const HARDEST = 1000;

const REPEAT = /\s(?:[x×]\s?(\d+)|(\d+) times)$/i;
const BONUS = /\s([+−-])\s?(\d{1,2})(d)?(?=\s|$)/i;
const UNTRAINED = /\s\(?[−-]\s?(\d{1,2})d (?:if )?untrained\)?(?=\s|$)/i;
const STRESS = /^stress (\S+)$|^(\S+) stress$/i;
const DAMAGE = /^damage (\S+)$|^(\S+) damage$/i;
const RIVAL = /\s(?:vs\.?|v|versus|against)\s/i;

function codeIn(match: RegExpExecArray | null): DiceCode | null {
  const text = match?.[1] ?? match?.[2] ?? '';
  const code = /^\d+$/.test(text) ? { dice: 0, pips: Number(text) } : matchCode(text);
  if (code && (code.dice < 0 || code.dice + Math.abs(code.pips) === 0))
    throw new Refusal(`“${match?.[0]}” would do nothing.`);
  if (code) checkDiceLimit(code.dice + Math.abs(code.pips));
  return code;
}

function splitDifficulty({ dice }: CheckRules, text: string): [string, number | undefined] {
  const [, ratings, digits] = /^(.+) (\d+)\+?$/.exec(text) ?? [];
  if (ratings !== undefined) {
    if (Number(digits) > HARDEST) throw new Refusal('A difficulty is at most 1,000.');
    return [ratings, Number(digits)];
  }
  const named = dice.mechanics[0].difficulties
    .filter(({ name }) => text.toLowerCase().endsWith(` ${name.toLowerCase()}`))
    .toSorted((a, b) => b.name.length - a.name.length)[0];
  return named ? [text.slice(0, -named.name.length - 1), named.value] : [text, undefined];
}

function readRating(rules: CheckRules, typed: string): RatingStep {
  const [own = '', against] = typed.replace(UNTRAINED, '').split(RIVAL, 2);
  const [, sign, digits, isDice] = BONUS.exec(own) ?? [];
  const size = Number(digits) * (sign === '+' ? 1 : -1);
  const isDifficulty = /^\d+$/.test(against ?? '') && rules.dice.mechanics[0].scores === 'total';
  const [ratings, difficulty] = splitDifficulty(
    rules,
    own.replace(BONUS, '') + (isDifficulty ? ` ${against}` : ''),
  );
  const rival = isDifficulty ? null : (against ?? null);
  if (rival !== null && difficulty !== undefined)
    throw new Refusal(`“${typed}” has both a difficulty and an opponent. Leave one out.`);
  return {
    kind: 'rating',
    ratings: ratings.split(/,? or |, /i),
    difficulty,
    rival,
    bonus: sign ? { dice: isDice ? size : 0, pips: isDice ? 0 : size } : null,
    untrained: Number(UNTRAINED.exec(typed)?.[1] ?? 0),
  };
}

function readEffect(rules: CheckRules, text: string): Effect {
  const { hazards, people } = rules;
  const stress = codeIn(STRESS.exec(text));
  if (stress) {
    if (!hazards.stress) throw new Refusal('This game has no rules for stress.');
    return { kind: 'stress', code: stress };
  }
  const damage = codeIn(DAMAGE.exec(text));
  if (damage) return { kind: 'damage', code: damage };
  if (/^damage( by margin)?$/i.test(text)) {
    if (!hazards.damageByMargin) throw new Refusal('Say how much damage it does, such as “3D damage”.');
    return { kind: 'damage', code: null };
  }
  for (const { id, levels } of people.tracks) {
    const level = levels.slice(1).find(({ name }) => sameName(name, text));
    if (level) return { kind: 'condition', track: id, level: level.id };
  }
  return readRating(rules, text);
}

function readStep(rules: CheckRules, text: string): Step {
  const repeat = REPEAT.exec(text);
  const times = Number(repeat?.[1] ?? repeat?.[2] ?? 1);
  if (times < 1 || times > MOST_REPEATS)
    throw new Refusal(`A check is rolled from 1 to ${MOST_REPEATS} times.`);
  return { ...readEffect(rules, text.replace(REPEAT, '')), times, text };
}

export function canFail({ kind }: Step): boolean {
  return kind === 'rating' || kind === 'stress';
}

/** Reads "Strength or Dodge 14, else 2D damage and Stress 3D: the crush". It does not look the ratings up. */
export function readCheck(rules: CheckRules, typed: string): TypedCheck {
  const [, rolls = '', purpose = ''] = /^([^:·]*)[:·]?(.*)$/.exec(typed.replace(/\s+/g, ' ').trim()) ?? [];
  const texts = rolls.split(/[,;]? ?\b(?:or else|else|otherwise|on failure)\b,?/i).map((text) => text.trim());
  if (texts.includes('')) throw new Refusal(`Say what is rolled, such as “${rules.hazards.examples[1]}”.`);
  const stages = texts.map((text) => text.split(/,? and /i).map((each) => readStep(rules, each)));
  if (stages[0]?.some((step) => step.kind === 'damage' && !step.code))
    throw new Refusal('Damage by margin needs a check before it to fail.');
  if (stages.slice(0, -1).some((stage) => !stage.some(canFail)))
    throw new Refusal('Only a roll can fail, so put a rating or stress before each “else”.');
  const worst = stages.reduce((product, stage) => product * sumOf(stage, ({ times }) => times), 1);
  if (worst > MOST_ROLLS)
    throw new Refusal(`That could come to more than the limit of ${MOST_ROLLS} rolls each.`);
  return { stages, purpose: purpose.trim() };
}
