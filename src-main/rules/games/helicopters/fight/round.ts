import type { Turn } from '#shared/fight.ts';
import { report } from '../../../d6/skirmish.ts';
import type { Handlers } from '../../../encounter/fight-rules.ts';
import { doNext, enemiesOf, NOBODY, sideOf } from '../../../encounter/fight.ts';
import { endFight, judgeByGoals, sidesOn } from '../../../encounter/goals.ts';
import { checkTask } from './checks.ts';
import { distance, TERRAIN } from './grid.ts';
import { job, unitAt, type Context, type Sortie, type Unit } from './state.ts';

const REPAIR_TURNS = 4;

/** An unarmed building has nothing to do. */
function takesTurns({ status, profile }: Unit): boolean {
  return status === 'active' && (profile.kind !== 'buildings' || profile.arms.length > 0);
}

/** Initiative is rolled once, by each unit before its first turn. */
export function beginRound(fight: Sortie): void {
  const unrolled = fight.figures.filter((unit) => takesTurns(unit) && unit.initiative < 0);
  doNext(fight, [...unrolled.map(({ who }) => job('initiative', who)), job('turns')]);
}

function takeTurns(fight: Sortie): void {
  const rank = (unit: Unit): number => unit.initiative * 2 + (sideOf(fight, unit).players ? 1 : 0);
  const order = fight.figures.filter(takesTurns).sort((a, b) => rank(b) - rank(a));
  doNext(fight, [...order.map(({ who }) => job('move', who)), job('arrive'), job('endTurn')]);
}

export function turnOrder(fight: Sortie): Turn[] {
  return fight.agenda
    .filter(({ kind, who }) => (kind === 'move' || kind === 'act') && unitAt(fight, who).status === 'active')
    .map(({ who }) => ({ who, note: `(${unitAt(fight, who).initiative})` }))
    .reverse();
}

function endTurn(fight: Sortie): void {
  if (fight.calls.length > 0) fight.calls = fight.calls.filter(({ ends }) => ends > fight.round);
  if (fight.round % REPAIR_TURNS !== 0) return;
  for (const unit of fight.figures) {
    const mended = Math.min(unit.profile.selfRepair, unit.profile.hp - unit.hp);
    if (unit.status !== 'active' || mended <= 0) continue;
    unit.hp += mended;
    report(fight, 'repaired', unit.who, NOBODY, mended);
  }
}

function holdsObjective(fight: Sortie, unit: Unit): boolean {
  const grid = fight.profile;
  return (
    grid.terrain[unit.at] === TERRAIN.objective &&
    unit.status === 'active' &&
    unit.profile.kind === 'infantry' &&
    sideOf(fight, unit).players &&
    enemiesOf(fight, unit).every(({ at }) => distance(grid, at, unit.at) > 1)
  );
}

/** The players also win by ending a round with infantry on an objective, and no enemy on it or next to it. */
export function judge(fight: Sortie, roundOver: boolean): void {
  if (judgeByGoals(fight, roundOver) || !roundOver || fight.round === 0) return;
  const holder = fight.figures.find((unit) => holdsObjective(fight, unit));
  if (!holder) return;
  const { team } = sideOf(fight, holder);
  endFight(fight, sidesOn(fight, team), 'took the objective');
}

export function roundTasks(
  context: Context,
): Pick<Handlers<Sortie>, 'initiative' | 'turns' | 'endTurn' | 'judge'> {
  return {
    initiative: checkTask(context, {
      label: 'Initiative',
      pool: (_, unit, tally) => tally.addAll(unit.profile.stats.wits),
      apply(_, unit, successes) {
        unit.initiative = successes;
      },
    }),
    turns: { type: 'rule', apply: takeTurns },
    endTurn: { type: 'rule', apply: endTurn },
    judge: { type: 'rule', apply: (fight) => judge(fight, false) },
  };
}
