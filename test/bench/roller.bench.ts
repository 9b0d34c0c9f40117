import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import seedrandom from 'seedrandom';
import { handfulOf, mechanicOf } from '#main/rules/dice/dice-rules.ts';
import { seededDie } from '#main/rules/dice/die.ts';
import { readPool } from '#main/rules/dice/reading.ts';
import { diceRules } from '#main/rules/games/x-corps/dice.ts';
import { percentile, rounded, type Measurement } from './measure.ts';

const rules = diceRules({ switches: {} });
const die = seededDie(seedrandom.alea('bench'));

/** From the text to the score, with every check and no cache. */
function parseAndRoll(code: string): number {
  const pool = readPool(rules, code);
  return mechanicOf(rules, pool).throw(handfulOf(pool), die).score;
}

/** Rolls for each second of processor time, which other busy programs disturb less than the clock. */
function perSecond(codes: string[], rounds: number, roll: (code: string) => number): number {
  const before = process.cpuUsage();
  for (let round = 0; round < rounds; round++) for (const code of codes) roll(code);
  const { user, system } = process.cpuUsage(before);
  return (codes.length * rounds * 1e6) / (user + system);
}

const median = (values: number[]): number =>
  percentile(
    values.toSorted((a, b) => a - b),
    50,
  );

function compare(work: string, ours: string[], theirs: string[]): Measurement {
  // They take turns, so that both meet the same conditions.
  const turns = Array.from({ length: 11 }, () => ({
    baseline: perSecond(theirs, 400, (code) => new DiceRoll(code).total),
    speed: perSecond(ours, 10_000, parseAndRoll),
  }));
  const baseline = median(turns.map((turn) => turn.baseline));
  const speed = median(turns.map((turn) => turn.speed));
  return {
    work,
    budget: '≥ 20× rpg-dice-roller',
    result: `${rounded(speed)} a second, ${rounded(speed / baseline)}×`,
    baseline: `rpg-dice-roller, ${rounded(baseline)} a second`,
    met: speed >= 20 * baseline,
  };
}

export function measure(): Measurement[] {
  const pools = [2, 3, 4, 5, 6, 8].flatMap((dice) => ['', '+1', '+2'].map((pips) => ({ dice, pips })));
  const tableDice = ['2d6+1', 'd10+10', 'd100', '3d6', '1d6+1', '4d6-2', '2d10', '5d6+2'];
  return [
    compare(
      'Parse and roll a D6 code, with the Wild Die (the baseline rolls plain dice)',
      pools.map(({ dice, pips }) => `${dice}D${pips}`),
      pools.map(({ dice, pips }) => `${dice}d6${pips}`),
    ),
    compare('Parse and roll table dice', tableDice, tableDice),
  ];
}
