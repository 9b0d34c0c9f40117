import seedrandom from 'seedrandom';
import type { Control, Encounter, FightRecord, FightStep, Move } from '#shared/encounters.ts';
import type { Id } from '#shared/fields.ts';
import type { FightLine } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import { editFight, reinforce } from '#main/rules/encounter/edits.ts';
import type { FightRules } from '#main/rules/encounter/fight-rules.ts';
import { nth, type Fight } from '#main/rules/encounter/fight.ts';
import { questionOf } from '#main/rules/encounter/step.ts';
import {
  answerChoice,
  answerRoll,
  checkTotal,
  playOn,
  type Answerer,
  type OpenQuestion,
} from '#main/rules/encounter/tracker.ts';
import { wordEvents } from '#main/rules/encounter/wording.ts';
import type { Random } from '#main/rules/random.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { withDice } from '../dice/generator.ts';
import { enforce } from '../overrides/overrides.ts';
import { logEvent } from '../sessions/sessions.ts';
import { encounters, fightRulesOf } from './encounters.ts';
import { fights, fightSteps, fightUnderWay, isAnswer, stateOf } from './fights.ts';
import { openFight, whyPointless } from './opening.ts';
import { readOrigin } from './origin.ts';
import { pack } from './packing.ts';
import { refuseIfRejoined, reinforcementsOf } from './rejoining.ts';

/** A move plays no more than this, so that a huge fight never holds up the window. The next one goes on. */
export const MOST_ANSWERS = 20_000;

function answererUnder(
  fight: Fight,
  { selfPlaying, waitsFor }: Control,
  { type, side, routine }: OpenQuestion,
): Answerer {
  if (side !== null && selfPlaying.includes(side) && (type === 'choice' || waitsFor !== 'everyone'))
    return 'tactic';
  if (type === 'choice' || waitsFor === 'everyone') return 'gm';
  return waitsFor === 'players' && !routine && side !== null && nth(fight.sides, side).players
    ? 'gm'
    : 'dice';
}

/** Says, at each question in turn, whether the move still leaves it to a tactic. */
function stretchOf(fight: Fight, move: Move): (question: OpenQuestion) => boolean {
  if (move.kind !== 'auto') return () => false;
  if (fight.outcome) throw new Refusal('This fight is over.');
  const { round } = fight;
  const who = questionOf(fight)?.who;
  let asked = 0;
  let going = true;
  return ({ type }) => {
    const same = {
      answered: false,
      turn: type === 'roll' || questionOf(fight)?.who === who,
      round: true,
      end: true,
    };
    going &&= asked++ === 0 || (same[move.until] && (move.until === 'end' || fight.round === round));
    return going;
  };
}

function applyMove(
  file: CampaignFile,
  rules: FightRules,
  fight: Fight,
  move: Move,
  random: Random,
): FightLine[] {
  switch (move.kind) {
    case 'choose':
      return answerChoice(rules, fight, move.choice);
    case 'roll':
      checkTotal(rules, fight, move.roll);
      return answerRoll(rules, fight, move.roll, random);
    case 'edit':
      if ('who' in move.edit) refuseIfRejoined(fight, move.edit.who);
      return editFight(rules, fight, move.edit);
    case 'reinforce':
      return reinforce(rules, fight, reinforcementsOf(file, fight, move.group));
    case 'auto':
    case 'go-on':
      return [];
  }
}

/** Plays a move on a fight, and on from there until a question is the GM's or `most` have been answered. */
function play(
  file: CampaignFile,
  fight: Fight,
  { move, control, seed }: Pick<FightStep, 'move' | 'control' | 'seed'>,
  most: number,
): Pick<FightStep, 'lines' | 'state'> {
  const rules = fightRulesOf(file);
  const random = seedrandom.alea(seed);
  const isLeftToTactic = stretchOf(fight, move);
  const own = applyMove(file, rules, fight, move, random);
  let answers = own.filter(isAnswer).length;
  const rest = playOn(rules, fight, random, (question) => {
    if (answers++ >= most) return 'gm';
    return isLeftToTactic(question) ? 'tactic' : answererUnder(fight, control, question);
  });
  return { lines: [...own, ...rest], state: pack(fight) };
}

/** Returns what happened. After going back, an edit leaves the question open for the GM to answer afresh. */
export function makeMove(file: CampaignFile, record: FightRecord, move: Move): FightLine[] {
  const step = {
    fightId: record.id,
    move,
    control: record.control,
    seed: String(withDice(file, (random) => random())),
  };
  const editing = move.kind === 'edit' && move.edit.kind !== 'intervene' && record.replaces !== null;
  const played = play(file, stateOf(file, record), step, editing ? 0 : MOST_ANSWERS);
  if (!editing) fights.update(file, record.id, { replaces: null });
  return fightSteps.insert(file, { ...step, ...played }).lines;
}

/** Takes a fight back to just before one of its answers, even one in the middle of an automatic turn. */
export function goBack(file: CampaignFile, record: FightRecord, stepId: Id, answer: number): FightLine {
  const step = fightSteps.get(file, stepId);
  const line = step.fightId === record.id ? step.lines.filter(isAnswer)[answer] : undefined;
  if (!line) throw new Refusal('That is not in this fight’s log.');
  const whole = answer === 0 && (step.move.kind === 'choose' || step.move.kind === 'roll');
  for (const { id } of fightSteps.where(
    file,
    'fightId = ? AND id >= ?',
    record.id,
    whole ? stepId : stepId + 1,
  ))
    fightSteps.update(file, id, { deleted: true });
  if (!whole) fightSteps.update(file, stepId, play(file, stateOf(file, record, stepId), step, answer));
  fights.update(file, record.id, { replaces: line });
  return line;
}

/** Wounds reach a sheet when a fight is finished, so one character would start a second fight without the first one's. */
export function overlaps(file: CampaignFile, encounterId: Id, figures: Fight['figures']): string[] {
  const ids = new Set(figures.map(({ origin }) => readOrigin(origin).characterId));
  return fights
    .where(
      file,
      'result IS NULL AND encounterId IN (SELECT id FROM encounters WHERE NOT deleted AND id <> ?)',
      encounterId,
    )
    .flatMap((other) => {
      const busy = stateOf(file, other).figures.find(({ origin }) => {
        const { characterId } = readOrigin(origin);
        return characterId !== null && ids.has(characterId);
      });
      return busy
        ? [
            `${busy.name} is still in ${encounters.get(file, other.encounterId).name}. Finish that fight first, so that its wounds carry over.`,
          ]
        : [];
    });
}

export function beginFight(
  file: CampaignFile,
  encounter: Encounter,
  {
    othersPlay,
    waitsFor,
    override,
  }: { othersPlay: boolean; waitsFor: Control['waitsFor']; override?: string },
): FightRecord {
  if (fightUnderWay(file, encounter.id)) throw new Refusal(`${encounter.name} is under way already.`);
  const fight = openFight(file, encounter);
  const problem = whyPointless(fight);
  if (problem) throw new Refusal(problem);
  enforce(file, encounter.id, overlaps(file, encounter.id, fight.figures), override);
  const selfPlaying = fight.sides.flatMap(({ players }, side) => (othersPlay && !players ? [side] : []));
  const control = { selfPlaying, waitsFor };
  const record = fights.insert(file, {
    encounterId: encounter.id,
    control,
    replaces: null,
    result: null,
    sessionId: null,
  });
  const move = { kind: 'go-on' } as const;
  fightSteps.insert(file, {
    fightId: record.id,
    move,
    control,
    seed: '',
    lines: wordEvents(fightRulesOf(file), fight),
    state: pack(fight),
  });
  logEvent(file, `A fight begins: ${encounter.name}.`, record.id);
  makeMove(file, record, move);
  return record;
}
