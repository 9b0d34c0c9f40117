import { Command } from 'commander';
import { existsSync } from 'node:fs';
import { Refusal } from '#shared/refusal.ts';
import { listed } from '#shared/wording.ts';
import { runDesktopApp } from '../electron/launch.ts';

/** Whatever is not another verb arrives here, so a bare word that names no file is a mistyped verb. */
function checkArguments({ args: [first, ...more], parent }: Command): void {
  if (first !== undefined && /^[\w-]+$/.test(first) && !existsSync(first) && process.argv[2] !== 'open') {
    const verbs = parent?.commands.map((command) => command.name()) ?? [];
    throw new Refusal(`"${first}" is neither a file nor a command; the commands are ${listed(verbs)}.`);
  }
  if (more.length > 0) throw new Refusal('Muster opens one file at a time; a command goes before the file.');
}

export const verb = new Command('open')
  .description('open the desktop app; "muster FILE" does the same')
  .argument('[file]')
  .allowExcessArguments()
  .action(async (file: string | undefined, _options: unknown, command: Command) => {
    checkArguments(command);
    const obstacle = await runDesktopApp(file);
    if (obstacle === null) return;
    console.log(`${obstacle}, so Muster will run in your browser instead.`);
    const { serve } = await import('./serve.ts');
    await serve(file);
  });
