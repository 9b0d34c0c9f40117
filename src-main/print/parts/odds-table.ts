import { formatChance } from '#shared/dice/chance.ts';
import type { Scores } from '#shared/dice/rules.ts';
import type { DiceRules } from '#main/rules/dice/dice-rules.ts';
import type { Handful, Mechanic } from '#main/rules/dice/mechanic.ts';
import { atLeast } from '#main/rules/odds/chances.ts';
import type { Block, Cell } from '../layout/blocks.ts';
import { bold, muted, ruledHeading, small } from './page-parts.ts';

function series(from: number, to: number, part: 'dice' | 'pips'): Handful[] {
  return Array.from({ length: to - from + 1 }, (_, step) => ({ dice: 0, pips: 0, [part]: from + step }));
}

/** The pools that turn up in play, for each way of scoring. */
const POOLS: Record<Scores, Handful[]> = {
  total: series(1, 12, 'dice'),
  successes: series(1, 12, 'dice'),
  passes: series(1, 6, 'pips'),
  margin: series(2, 12, 'pips'),
};

function rowsOf(mechanic: Mechanic): Cell[][] {
  const { name, scores, difficulties, usualDifficulty } = mechanic;
  const row = (label: Cell, needed: number): Cell[] => [
    label,
    ...POOLS[scores].map((pool): Cell => {
      const chance = atLeast(mechanic.odds(pool), needed);
      return chance === 0 ? [muted('–')] : [(chance >= 0.5 ? bold : muted)(formatChance(chance))];
    }),
  ];
  // A roll under its own target has no difficulty to choose.
  if (scores === 'margin') return [row(name, usualDifficulty)];
  return difficulties.map((each) => row([`${each.name} `, bold(String(each.value))], each.value));
}

/** For each way that the game scores a roll: how the dice are read, and the exact chances. */
export function oddsBlocks({ mechanics }: DiceRules): Block[] {
  return [...Map.groupBy(mechanics, ({ scores }) => scores)].flatMap(
    ([scores, [first, ...others]]): Block[] => {
      if (!first) return [];
      const exceptions = [
        ...Map.groupBy(
          others.filter(({ reading }) => reading !== first.reading),
          ({ reading }) => reading,
        ),
      ];
      const readings = exceptions.map(([reading, alike]): Block => {
        const names = alike.map(({ name, inferred }) => name + (inferred ? '*' : '')).join(', ');
        return { kind: 'text', text: [small(`${names}: ${reading}`)], before: 1 };
      });
      const header = ['', ...POOLS[scores].map((pool) => first.format(pool))];
      const columns = header.map((_, index) =>
        index === 0 ? {} : ({ align: 'right', width: 28, grow: true } as const),
      );
      return [
        ruledHeading(`${scores === 'margin' ? 'Attack rolls' : first.name}${first.inferred ? '*' : ''}`),
        { kind: 'text', text: first.reading, keepWithNext: true },
        ...readings,
        { kind: 'table', columns, header, rows: [first, ...others].flatMap(rowsOf) },
      ];
    },
  );
}
