import { Command } from 'commander';
import { readFileSync } from 'node:fs';
import { failure } from '#main/api/failure.ts';
import { packagePath } from '#main/files/resources.ts';

/** A file a verb. Only the verb that was asked for is loaded, so that each starts quickly. */
const verbs: Record<string, () => Promise<{ verb: Command }>> = {
  open: () => import('./open.ts'),
  serve: () => import('./serve.ts'),
  new: () => import('./new.ts'),
  roll: () => import('./roll.ts'),
  odds: () => import('./odds.ts'),
  forecast: () => import('./forecast.ts'),
  print: () => import('./print.ts'),
  import: () => import('./import.ts'),
  export: () => import('./export.ts'),
  call: () => import('./call.ts'),
  check: () => import('./check.ts'),
};

async function main(): Promise<void> {
  const { description, version } = JSON.parse(readFileSync(packagePath('package.json'), 'utf8')) as {
    description: string;
    version: string;
  };
  const program = new Command('muster').description(description).version(version);
  const asked = process.argv[2] ?? 'open';

  for (const [name, load] of Object.entries(verbs)) {
    if (name === asked || !Object.hasOwn(verbs, asked)) {
      program.addCommand((await load()).verb, { isDefault: name === 'open' });
    }
  }

  await program.parseAsync();
}

process.stdout.on('error', (error: NodeJS.ErrnoException) => {
  // A reader such as `head` may stop before the output does.
  if (error.code === 'EPIPE') process.exit();
  console.error(`The output could not be written in full (${error.code}).`);
  process.exit(1);
});

// Not awaited: once built, a verb may import from this module, which must have finished loading by then.
main().catch((error: unknown) => {
  console.error(failure(error).error);
  process.exitCode = 1;
});
