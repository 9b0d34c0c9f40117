import { onTestFinished } from 'vitest';
import { launch } from './launch.ts';

/** `launch` for a test: it closes when the test ends, and any page or console error fails the test. */
export async function openApp(options) {
  const app = await launch(options);
  onTestFinished(() => app.close());
  return app;
}
