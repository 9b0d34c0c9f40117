import { formatChance } from '#shared/dice/chance.ts';
import type { Scores } from '#shared/dice/rules.ts';
import { ratedAt, type DiceRules } from '#main/rules/dice/dice-rules.ts';
import type { Handful, Mechanic } from '#main/rules/dice/mechanic.ts';
import { atLeast } from '#main/rules/odds/chances.ts';
import type { Block, Cell } from '../layout/blocks.ts';
import { bold, muted, ruledHeading, small } from './page-parts.ts';

/** The least and greatest pools that turn up in play, for each way of scoring. */
const POOLS: Record<Scores, [number, number]> = {
  total: [1, 12],
  successes: [1, 12],
  passes: [1, 6],
  margin: [2, 12],
};

function poolsOf(mechanic: Mechanic): Handful[] {
  const [from, to] = mechanic.oneDiePlus ? [1, 6] : POOLS[mechanic.scores];
  return Array.from({ length: to - from + 1 }, (_, step) => ratedAt(mechanic, from + step));
}

function headingOf(mechanic: Mechanic, pool: Handful): string {
  if (mechanic.oneDiePlus) return `${mechanic.oneDiePlus} ${pool.pips}`;
  return mechanic.scores === 'margin' ? String(pool.pips) : mechanic.format(pool);
}

function rowsOf(mechanic: Mechanic): Cell[][] {
  const { name, scores, difficulties, usualDifficulty } = mechanic;
  const row = (label: Cell, needed: number): Cell[] => [
    label,
    ...poolsOf(mechanic).map((pool): Cell => {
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
      const header = [
        scores === 'margin' ? 'Target' : '',
        ...poolsOf(first).map((pool) => headingOf(first, pool)),
      ];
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
