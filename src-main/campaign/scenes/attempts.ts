import { STATUS, type Character } from '#shared/characters.ts';
import type { DiceCode } from '#shared/dice/code.ts';
import { poolSchema } from '#shared/dice/pool.ts';
import type { Check, RealDice, Result } from '#shared/dice/roll.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Attempt } from '#shared/scenes.ts';
import { listed } from '#shared/wording.ts';
import { bestRoll, rollerOf } from '#main/rules/checks/chances.ts';
import type { RatingStep, Step, TypedCheck } from '#main/rules/checks/reading.ts';
import { describeResult } from '#main/rules/dice/check.ts';
import type { Harm, Thrower } from '#main/rules/hazards.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { characters } from '../characters/characters.ts';
import { conditionChanges, setCondition, statusOf } from '../characters/conditions.ts';
import { personOf } from '../characters/person.ts';
import { makeRoll, rolls } from '../dice/rolls.ts';
import { rulesOf } from '../ruleset.ts';
import { dropLinesAbout } from '../sessions/log.ts';
import { logEvent } from '../sessions/sessions.ts';
import { rivalPool } from './checks.ts';

/** One character on their way through a check. */
interface Run {
  file: CampaignFile;
  character: Character;
  attempt: Attempt;
  /** What the opposition threw. It throws once for everyone, at each repetition of a step. */
  opposition: Map<string, number>;
  /** Dice from the table, for the first roll alone. */
  real: RealDice[];
  /** What any harm is put down to. */
  reason: string;
  /** The rolls of the attempt that this one goes over again. Each stands, unless its pool has changed. */
  earlier: Attempt['rollIds'];
}

function roll(run: Run, place: string, check: Check, real?: RealDice, rivalReal?: number): Result {
  const earlierId = run.earlier[place];
  const earlier = earlierId === undefined ? undefined : rolls.find(run.file, earlierId);
  const stands =
    earlier && JSON.stringify(earlier.request.pool) === JSON.stringify(poolSchema.parse(check.pool));
  const { id, result } = stands
    ? earlier
    : makeRoll(run.file, { ...check, characterId: run.character.id }, { real, rivalReal });
  run.attempt.rollIds[place] = id;
  run.attempt.story.push(`${check.pool.label} ${describeResult(result)}`);
  return result;
}

function thrower(run: Run, turn: string): Thrower {
  let thrown = 0;
  return (pool, difficulty) =>
    roll(run, `${turn}+${thrown++}`, { pool, difficulty: difficulty ?? null }).score;
}

/** A hazard never moves anyone up a track. */
function inflict(run: Run, { levels = {}, dead, remark }: Harm): void {
  const { file, character, reason } = run;
  const { conditions } = personOf(file, character);
  const worse = rulesOf(file).people.tracks.flatMap((track) => {
    const rank = (level: string | undefined): number => track.levels.findIndex(({ id }) => id === level);
    const level = levels[track.id];
    return level && rank(level) > Math.max(0, rank(conditions[track.id])) ? [{ track: track.id, level }] : [];
  });
  const effects = [...worse, ...(dead ? [{ track: STATUS, level: 'dead' }] : [])].map((change) =>
    setCondition(file, { ...change, characterId: character.id, reason }),
  );
  run.attempt.effects.push(...(remark ? [remark] : []), ...effects);
  if (effects.length > 0)
    logEvent(file, `${character.name}: ${listed(effects)} (${reason})`, latestChange(file, character.id));
}

function rollRating(run: Run, step: RatingStep, turn: string): number {
  const { file, character, opposition } = run;
  const rules = rulesOf(file);
  const best = bestRoll(rules, rollerOf(rules, personOf(file, character)), step, (text) =>
    rivalPool(file, text),
  );
  if (!best) {
    throw new Refusal(
      `${character.name} has no ${step.ratings.join(' or ')} to roll. Add “or” and a rating that they have to the check, or roll for the others one by one.`,
    );
  }
  const { outcome, margin, rival } = roll(run, turn, best.check, run.real.pop(), opposition.get(turn));
  if (rival) opposition.set(turn, rival.figure);
  return outcome === 'success' ? 0 : Math.max(1, -(margin ?? 0));
}

function rollStress(run: Run, code: DiceCode, turn: string): number {
  const { file, character, opposition } = run;
  const { stress } = rulesOf(file).hazards;
  if (!stress) return 0;
  const difficulty =
    opposition.get(turn) ?? makeRoll(file, { pool: stress.threat(code), difficulty: null }).result.score;
  opposition.set(turn, difficulty);
  const person = personOf(file, character);
  const { score, event } = roll(run, turn, { pool: stress.nerve(person), difficulty }, run.real.pop());
  if (event) run.attempt.effects.push(stress.onWildOne);
  if (score < difficulty) inflict(run, stress.suffer(person, difficulty - score, thrower(run, turn)));
  return Math.max(0, difficulty - score);
}

/** Returns by how much the step was failed, or 0. */
function take(run: Run, step: Step, turn: string, failedBy: number): number {
  const { hazards } = rulesOf(run.file);
  if (step.kind === 'rating') return rollRating(run, step, turn);
  if (step.kind === 'stress') return rollStress(run, step.code, turn);
  if (step.kind === 'condition') inflict(run, { levels: { [step.track]: step.level } });
  else {
    const code = step.code ?? hazards.damageByMargin?.(failedBy);
    if (code) inflict(run, hazards.damage(personOf(run.file, run.character), code, thrower(run, turn)));
  }
  return 0;
}

function goThrough(run: Run, [stage = [], ...later]: Step[][], path: string, failedBy: number): void {
  stage.forEach((step, at) => {
    for (let time = 0; time < step.times && statusOf(run.file, run.character.id) !== 'dead'; time++) {
      const turn = `${path}/${at}.${time}`;
      const short = take(run, step, turn, failedBy);
      if (short === 0) continue;
      run.attempt.passed = false;
      goThrough(run, later, turn, short);
    }
  });
}

function latestChange(file: CampaignFile, characterId: Id): Id {
  return conditionChanges.where(file, 'characterId = ? ORDER BY id DESC LIMIT 1', characterId)[0]?.id ?? 0;
}

function attemptBy(given: Omit<Run, 'attempt'>, { stages }: TypedCheck): Attempt {
  const { file, character, opposition } = given;
  const before = latestChange(file, character.id);
  const attempt: Attempt = {
    characterId: character.id,
    passed: true,
    story: [],
    effects: [],
    rollIds: {},
    changeIds: [],
    opposition: {},
  };
  goThrough({ ...given, attempt }, stages, '', 0);
  const changes = conditionChanges.where(file, 'characterId = ? AND id > ?', character.id, before);
  return { ...attempt, changeIds: changes.map(({ id }) => id), opposition: Object.fromEntries(opposition) };
}

/** How many of the attempts changed a sheet. */
export function harmedIn(attempts: readonly Attempt[]): number {
  return attempts.filter(({ changeIds }) => changeIds.length > 0).length;
}

/** False once the character's condition has moved on from where the attempt left it. */
export function canRevise(file: CampaignFile, { characterId, rollIds, changeIds }: Attempt): boolean {
  return latestChange(file, characterId) <= Math.max(...Object.values(rollIds), ...changeIds);
}

/** Takes an attempt's harm off the sheet, and goes through the check again with its rolls as they now read. */
export function reviseAttempt(
  file: CampaignFile,
  check: TypedCheck,
  attempt: Attempt,
  reason: string,
): Attempt {
  const character = characters.get(file, attempt.characterId);
  if (!canRevise(file, attempt)) {
    throw new Refusal(
      `${character.name}’s condition has changed since that check. Undo that first, or roll afresh and correct the sheet.`,
    );
  }
  for (const id of attempt.changeIds) {
    conditionChanges.update(file, id, { deleted: true });
    dropLinesAbout(file, id);
  }
  const opposition = new Map(Object.entries(attempt.opposition));
  return attemptBy({ file, character, opposition, reason, real: [], earlier: attempt.rollIds }, check);
}

/** Rolls a check for each character, and puts whatever a failure brings on their sheets. */
export function attemptCheck(
  file: CampaignFile,
  check: TypedCheck,
  who: readonly Character[],
  { reason, real }: { reason: string; real: RealDice | undefined },
): Attempt[] {
  const living = who.filter(({ id }) => statusOf(file, id) !== 'dead');
  if (living.length === 0) throw new Refusal('There is nobody to roll for. Mark who attends this session.');
  const opposition = new Map<string, number>();
  return living.map((character) =>
    attemptBy(
      { file, character, opposition, reason, real: real === undefined ? [] : [real], earlier: {} },
      check,
    ),
  );
}
