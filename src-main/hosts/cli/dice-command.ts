import { Command } from 'commander';
import { bindRules } from '#main/campaign/ruleset.ts';
import { games } from '#main/rules/games/index.ts';
import { wholeNumber } from './whole-number.ts';

export interface DiceOptions {
  game: string;
  vs?: number;
  json?: true;
}

function describeCodes(): string {
  return [
    '\nA code is the game’s own roll, or table dice, which are added up in every game:',
    ...games.map((game) => `  ${game.id.padEnd(16)}${bindRules(game).dice.example}`),
    '  table dice      2d6+1, d10+10, 1/2d6, d66, d100, 4dF',
    '\n--vs is the total, successes or passes needed. A roll under a target number takes none.',
  ].join('\n');
}

/** What `roll` and `odds` have in common. A code may be typed with spaces and no quotes. */
export function diceCommand(name: string): Command {
  return new Command(name)
    .argument('<code...>')
    .requiredOption('--game <id>', games.map(({ id }) => id).join(', '))
    .option('--vs <number>', 'what it is rolled against', wholeNumber)
    .option('--json', 'print only JSON')
    .addHelpText('after', describeCodes);
}
