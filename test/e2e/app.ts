import { onTestFinished } from 'vitest';
import { BATCH } from '#shared/forecast.ts';
import { launch } from './launch.ts';
import { launchBrowser } from './stages.ts';

// One for each worker. It ends when the worker does.
let browser;
const sharedBrowser = () => (browser ??= launchBrowser());

/** Runs in the page, whose forecasts then stop at `runs` fights. */
function shortenForecasts(runs) {
  const { fetch } = window;
  window.fetch = (url, options) => {
    if (!options?.body?.includes?.('forecast/run')) return fetch(url, options);
    const call = JSON.parse(options.body);
    return fetch(url, { ...options, body: JSON.stringify({ ...call, input: { ...call.input, runs } }) });
  };
}

/**
 * `launch` for a test: it closes when the test ends, and any page or console error fails the test.
 * A forecast looks the same after its first batch of fights, so it stops there, except with `wholeForecasts`.
 */
export async function openApp({ wholeForecasts = false, initScript = '', ...options } = {}) {
  const app = await launch({
    ...options,
    sharedBrowser,
    initScript: `${wholeForecasts ? '' : `(${shortenForecasts})(${BATCH})`};${initScript}`,
  });
  onTestFinished(() => app.close());
  return app;
}
