/** The next number in [0, 1) from a seeded generator. Rules are handed one; they never make their own. */
export type Random = () => number;

export function rollDie(random: Random, sides: number): number {
  return 1 + Math.floor(random() * sides);
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  const choice = choices[rollDie(random, choices.length) - 1];
  if (choice === undefined) throw new RangeError('There is nothing to pick from.');
  return choice;
}
