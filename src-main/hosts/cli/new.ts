import { Command } from 'commander';
import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { games } from '#main/rules/games/index.ts';

interface Options {
  game: string;
  demo?: true;
  name?: string;
  seed?: string;
}

export const verb = new Command('new')
  .description('create a campaign; never overwrites')
  .argument('<file>')
  .requiredOption('--game <id>', games.map(({ id }) => id).join(', '))
  .option('--demo', 'fill it with a campaign a few sessions in')
  .option('--name <name>', 'the campaign’s name, if not the file’s')
  .option('--seed <seed>', 'make its dice repeatable')
  .action(async (file: string, { game, ...options }: Options) => {
    const workspace = new Workspace();
    const { path } = await callApi(workspace, 'app/create', { path: file, gameId: game, ...options });
    workspace.show(null);
    console.log(`Created ${path}`);
  });
