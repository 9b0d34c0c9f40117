import { existsSync } from 'node:fs';
import { npm, run, setUp } from './set-up.js';

setUp();

const { findBrowser } = await import('./browser.js');
if (!findBrowser()) {
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    run('apt-get', 'update');
    run('apt-get', 'install', '--yes', '--no-install-recommends', 'chromium');
  } else {
    npm('exec', '--no', '--', 'playwright-core', 'install', '--no-shell', 'chromium');
  }
}

npm('exec', '--no', '--', 'vitest', 'run', ...process.argv.slice(2));
