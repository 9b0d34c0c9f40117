import { DiceRoll } from '@dice-roller/rpg-dice-roller';
import seedrandom from 'seedrandom';
import { handfulOf, mechanicOf } from '#main/rules/dice/dice-rules.ts';
import { seededDie } from '#main/rules/dice/die.ts';
import { readPool } from '#main/rules/dice/reading.ts';
import { diceRules } from '#main/rules/games/x-corps/dice.ts';
import { medianTime, rounded, type Measurement } from './measure.ts';

const rules = diceRules({ switches: {} });
const die = seededDie(seedrandom.alea('bench'));

/** From the text to the score, with every check and no cache. */
function parseAndRoll(code: string): number {
  const pool = readPool(rules, code);
  return mechanicOf(rules, pool).throw(handfulOf(pool), die).score;
}

async function perSecond(codes: string[], rounds: number, roll: (code: string) => number): Promise<number> {
  const time = await medianTime(9, () => {
    let sum = 0;
    for (let round = 0; round < rounds; round++) for (const code of codes) sum += roll(code);
    return sum;
  });
  return (codes.length * rounds * 1000) / time;
}

async function compare(work: string, ours: string[], theirs: string[]): Promise<Measurement> {
  const baseline = await perSecond(theirs, 200, (code) => new DiceRoll(code).total);
  const speed = await perSecond(ours, 4000, parseAndRoll);
  return {
    work,
    budget: '≥ 20× rpg-dice-roller',
    result: `${rounded(speed)} a second, ${rounded(speed / baseline)}×`,
    baseline: `rpg-dice-roller, ${rounded(baseline)} a second`,
    met: speed >= 20 * baseline,
  };
}

export async function measure(): Promise<Measurement[]> {
  const pools = [2, 3, 4, 5, 6, 8].flatMap((dice) => ['', '+1', '+2'].map((pips) => ({ dice, pips })));
  const tableDice = ['2d6+1', 'd10+10', 'd100', '3d6', '1d6+1', '4d6-2', '2d10', '5d6+2'];
  return [
    await compare(
      'Parse and roll a D6 code, with the Wild Die (the baseline rolls plain dice)',
      pools.map(({ dice, pips }) => `${dice}D${pips}`),
      pools.map(({ dice, pips }) => `${dice}d6${pips}`),
    ),
    await compare('Parse and roll table dice', tableDice, tableDice),
  ];
}
