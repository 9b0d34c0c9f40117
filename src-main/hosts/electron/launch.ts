import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { packagePath } from '#main/files/resources.ts';

/** An Electron that fails sooner than this never showed a window: a missing library, or a blocked sandbox. */
const STARTING_MILLISECONDS = 10_000;

/** Runs the desktop app from plain Node until it quits. Returns why it could not, or null if it ran. */
export async function runDesktopApp(file: string | undefined): Promise<string | null> {
  const { DISPLAY, WAYLAND_DISPLAY } = process.env;
  if (process.platform === 'linux' && !DISPLAY && !WAYLAND_DISPLAY) return 'There is no display';
  try {
    // In plain Node this gives the path of Electron's program, which it downloads the first time.
    const electron = createRequire(import.meta.url)('electron') as string;
    const started = Date.now();
    const child = spawn(electron, [packagePath('.'), ...(file === undefined ? [] : [resolve(file)])], {
      stdio: 'inherit',
      env: { ...process.env, ELECTRON_RUN_AS_NODE: undefined },
    });
    const [status] = (await once(child, 'exit')) as [number | null];
    return status !== 0 && Date.now() - started < STARTING_MILLISECONDS ? 'Electron could not start' : null;
  } catch {
    return 'Electron is not available';
  }
}
