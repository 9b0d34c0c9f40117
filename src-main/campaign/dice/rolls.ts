import { rollSchema, type Check, type RealDice, type Result, type Roll } from '#shared/dice/roll.ts';
import type { Id } from '#shared/fields.ts';
import { Refusal } from '#shared/refusal.ts';
import { dotted } from '#shared/wording.ts';
import { boostOf, boostProblems, boughtFor, type Bought } from '#main/rules/dice/boosts.ts';
import { describeResult, difficultyOf, fallOf, judge, rollCheck } from '#main/rules/dice/check.ts';
import { mechanicOf } from '#main/rules/dice/dice-rules.ts';
import { seededDie } from '#main/rules/dice/die.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';
import { characters } from '../characters/characters.ts';
import { post, shortfall } from '../ledger/ledger.ts';
import { enforce } from '../overrides/overrides.ts';
import { rulesOf } from '../ruleset.ts';
import { logEvent } from '../sessions/sessions.ts';
import { withDice } from './generator.ts';

export const rolls = table('rolls', 'roll', rollSchema);

export interface RollOptions {
  real?: RealDice;
  rivalReal?: RealDice;
  /** The session that any spending counts in. */
  sessionId?: Id | null;
  override?: string;
}

export function checkTitle(file: CampaignFile, { characterId, pool, against }: Check): string {
  const own = dotted([characterId ? characters.get(file, characterId).name : null, pool.label]);
  return against ? `${own} against ${checkTitle(file, against)}` : own;
}

/** Pays for boosts from the roller's ledger. A roll with no character behind it has nobody to charge. */
function pay(
  file: CampaignFile,
  check: Check,
  bought: readonly Bought[],
  { sessionId, override }: RollOptions,
): void {
  if (bought.length === 0) return;
  const problems = boostProblems(boughtFor(rulesOf(file).dice, check.spend));
  if (!check.characterId) {
    if (problems.length > 0) throw new Refusal(problems.join(' '));
    return;
  }
  const holder = characters.get(file, check.characterId);
  enforce(file, holder.id, problems, override);
  for (const { boost, count } of bought) {
    enforce(file, holder.id, [shortfall(file, holder, boost.currency, count)], override);
    const reason = `${boost.effect === 'reroll' ? 'Rerolled' : 'Spent on'} ${check.pool.label}`;
    post(file, {
      holderId: holder.id,
      currency: boost.currency,
      amount: -count,
      kind: 'spend',
      reason,
      sessionId,
    });
  }
}

function logged(file: CampaignFile, roll: Roll, note?: string): Roll {
  logEvent(file, dotted([roll.title, note, describeResult(roll.result)]), roll.id);
  return roll;
}

/** Rolls a check, pays for its boosts, saves its faces and writes it in the open session's log. */
export function makeRoll(file: CampaignFile, check: Check, options: RollOptions = {}): Roll {
  const { dice } = rulesOf(file);
  const bought = boughtFor(dice, check.spend);
  if (bought.some(({ boost }) => boost.effect === 'reroll'))
    throw new Refusal('A reroll is bought after the roll.');
  const request = { ...check, difficulty: difficultyOf(mechanicOf(dice, check.pool), check) };
  pay(file, request, bought, options);
  const result = withDice(file, (random) =>
    rollCheck(dice, request, seededDie(random), options.real, options.rivalReal),
  );
  const roll = rolls.insert(file, {
    at: new Date().toISOString(),
    title: checkTitle(file, request),
    real: options.real !== undefined,
    request,
    result,
  });
  return logged(file, roll, dotted(bought.map(({ boost, count }) => `spends ${count} ${boost.name}`)));
}

function revise(file: CampaignFile, roll: Roll, request: Check, result: Result, note: string): Roll {
  return logged(file, rolls.update(file, roll.id, { request, result }), note);
}

/** Buys a reroll, or lowers the difficulty, of a roll that has been made. An opponent's dice stand. */
export function spendAfter(file: CampaignFile, roll: Roll, boostId: string, options: RollOptions = {}): Roll {
  const { dice } = rulesOf(file);
  const boost = boostOf(dice, boostId);
  if (boost.effect !== 'reroll' && boost.effect !== 'ease')
    throw new Refusal(`${boost.name} for more dice must be spent before the roll.`);
  const spend = { ...roll.request.spend, [boost.id]: (roll.request.spend?.[boost.id] ?? 0) + 1 };
  const request = { ...roll.request, spend };
  pay(file, request, [{ boost, count: 1 }], options);
  const rerolls = boost.effect === 'reroll';
  const fall = rerolls
    ? withDice(file, (random) => fallOf(dice, request, options.real ?? seededDie(random)))
    : roll.result;
  const note = `${rerolls ? 'rerolls with' : 'spends'} ${boost.name}`;
  return revise(file, roll, request, judge(dice, request, fall, roll.result.rival), note);
}

export function mayChooseOnOne(file: CampaignFile, { request, result }: Roll): boolean {
  const wildOne = result.event === 'fumble' || result.event === 'complication';
  return wildOne && Boolean(mechanicOf(rulesOf(file).dice, request.pool).mayKeepOnOne);
}

/** Reads the same faces again with the player's choice on a Wild 1. */
export function chooseOnOne(file: CampaignFile, roll: Roll, keepOnOne: boolean): Roll {
  if (!mayChooseOnOne(file, roll)) throw new Refusal('That roll has no Wild 1 to choose about.');
  const { dice } = rulesOf(file);
  const request = { ...roll.request, keepOnOne };
  const fall = fallOf(
    dice,
    request,
    roll.result.faces.map(({ value }) => value),
  );
  const note = keepOnOne ? 'keeps every die' : 'drops the best die';
  return revise(file, roll, request, judge(dice, request, fall, roll.result.rival), note);
}
