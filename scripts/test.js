import { existsSync } from 'node:fs';
import { install, run } from './set-up.js';

install();

const { findBrowser } = await import('./browser.js');
if (!findBrowser()) {
  const debianRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  run(
    debianRoot
      ? 'apt-get update && apt-get install --yes --no-install-recommends chromium-headless-shell'
      : 'playwright-core install --no-shell chromium',
  );
}

// npm has put the Node that is installed with Muster first on the PATH.
run(
  [
    'node node_modules/vitest/vitest.mjs run',
    ...process.argv.slice(2).map((word) => JSON.stringify(word)),
  ].join(' '),
);
