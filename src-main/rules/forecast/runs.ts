import seedrandom from 'seedrandom';
import { playOut } from '../encounter/autoplay.ts';
import type { FightRules } from '../encounter/fight-rules.ts';
import { copyFight, nth, type Fight, type Figure } from '../encounter/fight.ts';
import type { Random } from '../random.ts';

/** Counts over some runs, which add up across batches. */
export interface Totals {
  runs: number;
  pools: number;
  outcomes: { unscathed: number; withLosses: number; failed: number; wipedOut: number };
  /** Those of the failures that reached the last round with no winner. */
  undecided: number;
  /** By the round that the fight ended in. */
  rounds: Record<string, number>;
  /** By a figure's index. */
  figures: Record<string, { hurt: number; down: number; killed: number; shots: number }>;
  /** By currency. */
  spent: Record<string, number>;
  measures: Record<string, number>;
}

/** The side whose chances are given: the players', or else the first. */
export function partySide({ sides }: Pick<Fight, 'sides'>): number {
  return Math.max(
    0,
    sides.findIndex((side) => side.players),
  );
}

function isOut({ status }: Figure): boolean {
  return status === 'down' || status === 'dead';
}

/** Each run has dice of its own, so that it comes out the same whichever worker plays it. */
export function diceOfRun(seed: string, run: number): Random {
  return seedrandom.alea(`${seed}:${run}`);
}

/** Plays copies of a fight to their ends. Those already out of it at the start are not counted as lost again. */
export function playRuns(rules: FightRules, start: Fight, seed: string, first: number, runs: number): Totals {
  const side = partySide(start);
  const party = start.figures
    .filter((figure) => figure.side === side && !isOut(figure) && figure.status !== 'removed')
    .map((before) => ({ before, sums: { hurt: 0, down: 0, killed: 0, shots: 0 } }));
  const totals: Totals = {
    runs,
    pools: 0,
    outcomes: { unscathed: 0, withLosses: 0, failed: 0, wipedOut: 0 },
    undecided: 0,
    rounds: {},
    figures: Object.fromEntries(party.map(({ before, sums }) => [before.who, sums])),
    spent: {},
    measures: {},
  };

  for (let run = first; run < first + runs; run++) {
    const fight = copyFight(start);
    totals.pools += playOut(rules, fight, diceOfRun(seed, run));
    let down = 0;
    for (const { before, sums } of party) {
      const figure = nth(fight.figures, before.who);
      if (isOut(figure)) {
        down++;
        sums.down++;
      }
      if (figure.hurt || isOut(figure)) sums.hurt++;
      if (figure.status === 'dead') sums.killed++;
      sums.shots += figure.shots - before.shots;
      for (const currency in figure.spent) {
        add(totals.spent, currency, (figure.spent[currency] ?? 0) - (before.spent[currency] ?? 0));
      }
    }
    if (fight.outcome?.winners.includes(side)) totals.outcomes[down === 0 ? 'unscathed' : 'withLosses']++;
    else totals.outcomes[down === party.length ? 'wipedOut' : 'failed']++;
    if (down < party.length && fight.round >= rules.lastRound && fight.outcome?.winners.length === 0)
      totals.undecided++;
    add(totals.rounds, fight.round, 1);
    const measures = rules.measures?.(fight);
    for (const name in measures) add(totals.measures, name, measures[name] ?? 0);
  }
  return totals;
}

function add(counts: Record<string, number>, name: string | number, amount: number): void {
  counts[name] = (counts[name] ?? 0) + amount;
}

function addInto(sums: object, more: object): void {
  const into = sums as Record<string, number | object>;
  for (const [name, part] of Object.entries(more) as [string, number | object][]) {
    if (typeof part === 'number') add(into as Record<string, number>, name, part);
    else addInto((into[name] ??= {}) as object, part);
  }
}

export function combined(batches: readonly Totals[]): Totals {
  const sums = {};
  for (const batch of batches) addInto(sums, batch);
  return sums as Totals;
}
