import { Command } from 'commander';
import { runDesktopApp } from '../electron/launch.ts';

export const verb = new Command('open')
  .description('open the desktop app; "muster FILE" does the same')
  .argument('[file]')
  .action(async (file: string | undefined) => {
    const obstacle = await runDesktopApp(file);
    if (obstacle === null) return;
    console.log(`${obstacle}, so Muster will run in your browser instead.`);
    const { serve } = await import('./serve.ts');
    await serve(file);
  });
