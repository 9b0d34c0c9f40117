import { Command } from 'commander';
import { resolve } from 'node:path';
import { Refusal } from '#shared/refusal.ts';
import { reopenLastCampaign, showCampaign } from '#main/api/app/opening.ts';
import { Workspace } from '#main/api/workspace.ts';
import { startWebHost } from '../web/server.ts';
import { wholeNumber } from './whole-number.ts';

/** The same port each time lets an open tab reconnect, and keeps what the browser remembers for the page. */
const USUAL_PORT = 6878;

/** Serves until the process is told to stop. */
export async function serve(path: string | undefined, port?: number): Promise<void> {
  const workspace = new Workspace();
  if (path === undefined) reopenLastCampaign(workspace);
  else showCampaign(workspace, resolve(path));
  const host = await startWebHost(workspace, port ?? USUAL_PORT).catch(() => {
    if (port === undefined) return startWebHost(workspace, 0);
    throw new Refusal(`Port ${port} is in use or not allowed. Choose another, or 0 for any free one.`);
  });
  console.log(`Muster is at ${host.url}`);
  for (const signal of ['SIGINT', 'SIGTERM']) {
    process.once(signal, () => {
      host.close();
      workspace.show(null);
      process.exit();
    });
  }
}

export const verb = new Command('serve')
  .description('serve the app to a browser on this computer, and print its address')
  .argument('[file]')
  .option('--port <number>', `0 picks a free one (default: ${USUAL_PORT}, if it is free)`, wholeNumber)
  .action((file: string | undefined, { port }: { port?: number }) => serve(file, port));
