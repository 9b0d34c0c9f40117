import { onTestFinished } from 'vitest';
import { launch } from './launch.ts';
import { launchBrowser } from './stages.ts';

// One for each worker. It ends when the worker does.
let browser;
const sharedBrowser = () => (browser ??= launchBrowser());

/** `launch` for a test: it closes when the test ends, and any page or console error fails the test. */
export async function openApp(options) {
  const app = await launch({ ...options, sharedBrowser });
  onTestFinished(() => app.close());
  return app;
}
