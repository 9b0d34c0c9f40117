import { FIGURE_LIMIT } from '#shared/fight.ts';
import { tableDiceMechanic } from '../../../dice/table-dice.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, NOBODY, nth, setStatus } from '../../../encounter/fight.ts';
import { endFight } from '../../../encounter/goals.ts';
import { newFigure } from '../../../encounter/start.ts';
import type { Context } from './beats.ts';
import { PILOTAGE } from './deck.ts';
import { freshHand } from './enlist.ts';
import { suffocate } from './harm.ts';
import { TWO_D6 } from './shooting.ts';
import {
  ENDLESS,
  hasFallen,
  inVacuum,
  isCrew,
  isFighter,
  LAST_ROUND,
  neededToWin,
  report,
  type Boarding,
  type Hand,
  type Task,
} from './state.ts';

const LOOT = tableDiceMechanic('2d6×100');

export function beginRound({ counted }: Context, fight: Boarding): void {
  if (inVacuum(fight) && fight.round === fight.ventedIn + 1) report(fight, 'vacuum', NOBODY);
  const kinds = ['wave', 'fire', 'melee', 'close'] as const;
  doNext(
    fight,
    kinds.map((kind) => ({ kind, who: NOBODY })),
  );
  if (counted && fight.round === 1 && fight.wave.length > 0)
    fight.agenda.push({ kind: 'boarders', who: NOBODY });
}

/** The figures of the plan are the first wave, and each later one is a copy. The entry nearest Pilotage fills first. */
function bringWave(fight: Boarding): void {
  const rounds = nth(fight.profile.deck.cutting, PILOTAGE);
  const models = fight.wave
    .map(({ who, profile }) => ({ model: nth(fight.figures, who), profile }))
    .sort((a, b) => nth(rounds, a.model.post) - nth(rounds, b.model.post));
  let aboard = fight.figures.reduce((count, { boardedIn }) => count + Number(boardedIn > 0), 0);
  const before = aboard;
  for (const { model, profile } of models) {
    if (model.status === 'waiting') continue;
    if (fight.toBoard === 0 || fight.figures.length >= FIGURE_LIMIT) {
      if (model.boardedIn === 0) setStatus(fight, model, 'removed');
      continue;
    }
    aboard++;
    let hand = model;
    if (model.boardedIn > 0) {
      const name = `${model.name.replace(/ \d+$/, '')} ${aboard}`;
      hand = freshHand(newFigure(fight, name, model.side, model.group), profile, model.post);
      fight.figures.push(hand);
    }
    hand.boardedIn = fight.round;
    if (fight.toBoard !== ENDLESS) fight.toBoard--;
  }
  if (aboard > before) report(fight, 'boarded', NOBODY, aboard - before);
}

/** The crew give their orders first, so one who moves off has avoided contact. Those just aboard can only shoot. */
function callForOrders(fight: Boarding): void {
  const crew: Task[] = [];
  const pirates: Task[] = [];
  for (const hand of fight.figures) {
    suffocate(fight, hand);
    const own = isCrew(fight, hand);
    hand.stood = hand.status === 'active';
    hand.order = 'done';
    hand.shotsTaken = hand.edge = 0;
    if (!hand.stood || (fight.round === 1 && fight.surprised === (own ? 'crew' : 'pirates'))) continue;
    if (hand.boardedIn === fight.round) hand.order = 'shoot';
    else (own ? crew : pirates).push({ kind: 'orders', who: hand.who });
  }
  doNext(fight, crew.concat(pirates));
}

function finish(fight: Boarding, crewWin: boolean, reason: string): void {
  const { team } = nth(fight.sides, 0);
  endFight(
    fight,
    fight.sides.flatMap((side, at) => ((side.team === team) === crewWin ? [at] : [])),
    reason,
  );
}

function lossOf(fight: Boarding): string | null {
  const fighters = fight.figures.filter((hand) => isFighter(fight, hand));
  if (fight.stasis) return 'forced the ship into stasis, with no engineer to lift it';
  const onTheWay = (hand: Hand): boolean => hand.status === 'waiting' && isCrew(fight, hand);
  if (fighters.length === 0 && !fight.figures.some(onTheWay)) return 'overcame the whole crew';
  const atControls = (hand: Hand): boolean => hand.status === 'active' && hand.room === PILOTAGE;
  return fight.figures.some((hand) => atControls(hand) && !isCrew(fight, hand)) && !fighters.some(atControls)
    ? 'took the controls'
    : null;
}

function isCleared(fight: Boarding): boolean {
  const more = fight.wave.length > 0 && fight.toBoard !== 0;
  return (
    !more &&
    !fight.figures.some(
      (hand) => (hand.status === 'active' || hand.status === 'waiting') && !isCrew(fight, hand),
    )
  );
}

export function downedThisRound(fight: Boarding): number {
  return fight.figures.filter((hand) => hand.stood && hasFallen(hand) && !isCrew(fight, hand)).length;
}

function tendTheDying(fight: Boarding): void {
  for (const hand of fight.figures) {
    if (hand.status !== 'down') hand.diesIn = 0;
    if (hand.diesIn === 0) continue;
    const tended = fight.figures.some(
      (other) =>
        other.status === 'active' &&
        other.profile.role === 'doctor' &&
        other.room === hand.room &&
        other.side === hand.side,
    );
    if (tended) report(fight, 'tended', hand.who);
    else if (hand.diesIn <= fight.round) setStatus(fight, hand, 'dead');
    else continue;
    hand.diesIn = 0;
  }
}

function hasEngineer(fight: Boarding): boolean {
  return fight.figures.some((hand) => isFighter(fight, hand) && hand.profile.role === 'engineer');
}

/** Stasis that can be lifted is a refuge, so nobody wins. Otherwise a loss is checked before a win. */
function closeRound({ counted }: Context, fight: Boarding): void {
  tendTheDying(fight);
  if (fight.stasis && hasEngineer(fight))
    return endFight(fight, [], 'the ship is safe in stasis until an engineer lifts it, and nobody wins');
  const loss = lossOf(fight);
  if (loss) return finish(fight, false, loss);
  if (isCleared(fight)) {
    if (counted) fight.agenda.push({ kind: 'loot', who: NOBODY });
    else finish(fight, true, 'cleared the ship');
    return;
  }
  if (fight.toBoard === ENDLESS && fight.wave.length > 0) {
    const downed = downedThisRound(fight);
    report(fight, 'downed', NOBODY, downed);
    if (downed >= neededToWin(fight)) return finish(fight, true, 'broke the attack');
  }
  if (fight.round >= LAST_ROUND) finish(fight, false, 'wore the crew down');
}

/** Rounds judge themselves, so this only catches a side that the GM has withdrawn or that has broken. */
export function judge(fight: Boarding): void {
  const gaveUp = (crew: boolean): boolean => {
    const own = fight.figures.filter((hand) => isCrew(fight, hand) === crew);
    return (
      own.some(({ status }) => status === 'fled' || status === 'surrendered') &&
      !own.some(({ status }) => status === 'active')
    );
  };
  if (gaveUp(true)) finish(fight, false, 'took the ship');
  else if (gaveUp(false)) finish(fight, true, 'drove the boarders off');
}

export function roundTasks(
  context: Context,
): Pick<Handlers<Boarding, Task>, 'boarders' | 'wave' | 'beat' | 'close' | 'loot'> {
  return {
    boarders: {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('Pirates in all', TWO_D6),
      apply(fight, _task, { score }) {
        fight.toBoard = Math.max(0, score);
      },
    },
    wave: {
      type: 'rule',
      apply(fight) {
        bringWave(fight);
        callForOrders(fight);
      },
    },
    beat: {
      type: 'rule',
      apply(fight) {
        fight.beat++;
      },
    },
    close: { type: 'rule', apply: (fight) => closeRound(context, fight) },
    loot: {
      type: 'roll',
      pool: (_fight, _task, tally) => tally.start('Loot', LOOT),
      apply(fight, _task, { score }) {
        fight.loot = score;
        report(fight, 'loot', NOBODY, score);
        finish(fight, true, 'cleared the ship');
      },
    },
  };
}
