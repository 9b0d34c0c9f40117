import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { diceCommand, type DiceOptions } from './dice-command.ts';

export const verb = diceCommand('roll')
  .description('make one roll')
  .option('--seed <seed>', 'the same seed gives the same roll')
  .action(async (code: string[], { game, json, ...options }: DiceOptions & { seed?: string }) => {
    const roll = await callApi(new Workspace(), 'game/roll', {
      gameId: game,
      code: code.join(' '),
      ...options,
    });
    console.log(json ? JSON.stringify(roll) : roll.text);
  });
