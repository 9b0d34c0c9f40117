import { Command } from 'commander';
import { serve } from './serve.ts';

export const verb = new Command('open')
  .description('open the desktop app; "muster FILE" does the same')
  .argument('[file]')
  .action((file: string | undefined) => serve(file));
