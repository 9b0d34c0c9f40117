import { Command } from 'commander';
import { games } from '#main/rules/games/index.ts';
import { wholeNumber } from './whole-number.ts';

export interface DiceOptions {
  game: string;
  vs?: number;
  json?: true;
}

const CODES = `
A code is the game's own roll, or table dice, which are added up in every game:
  heavy-gear, x-corps   3D+2; --vs is the difficulty
  helicopters           a number of dice; --vs is the successes needed
  atz                   a REP, with --vs 1 or 2 passes; or 5D, with --vs successes
  star-smuggler         a target number, with no --vs; or 2d6, with --vs the target
  table dice            2d6+1, d10+10, 1/2d6, d66, d100; --vs is the least total`;

/** What `roll` and `odds` have in common. A code may be typed with spaces and no quotes. */
export function diceCommand(name: string): Command {
  return new Command(name)
    .argument('<code...>')
    .requiredOption('--game <id>', games.map(({ id }) => id).join(', '))
    .option('--vs <number>', 'what it is rolled against', wholeNumber)
    .option('--json', 'print only JSON')
    .addHelpText('after', CODES);
}
