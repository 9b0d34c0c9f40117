import { formatChance, formatGoal } from '#shared/dice/chance.ts';
import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { diceCommand, type DiceOptions } from './dice-command.ts';

export const verb = diceCommand('odds')
  .description('give the exact chance of a roll')
  .action(async (code: string[], { game, json, vs }: DiceOptions) => {
    const odds = await callApi(new Workspace(), 'game/odds', { gameId: game, code: code.join(' '), vs });
    const { chance, scores, needed } = odds;
    console.log(
      json
        ? JSON.stringify({ chance })
        : `${odds.code}: ${formatChance(chance, 2)} ${formatGoal(scores, needed)}`,
    );
  });
