#!/usr/bin/env node
import { fork } from 'node:child_process';
import module from 'node:module';
import { fileURLToPath } from 'node:url';

const OLDEST_NODE = 22;

/** The SQLite binding crashes an older Node, so this runs again on the one that was installed with Muster. */
function runOnOwnNode() {
  let execPath;
  try {
    const require = module.createRequire(import.meta.url);
    execPath = require.resolve(`node/${require('node/package.json').bin.node}`);
  } catch {
    console.error(
      `Muster needs Node ${OLDEST_NODE} or newer. Update Node, or reinstall Muster with install scripts allowed.`,
    );
    process.exit(1);
  }
  const child = fork(fileURLToPath(import.meta.url), process.argv.slice(2), { execPath });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('exit', (status) => process.exit(status ?? 1));
}

if (parseInt(process.versions.node) < OLDEST_NODE) {
  runOnOwnNode();
} else {
  // If the older Node that started this one is killed, this one goes too.
  process.on('disconnect', () => process.exit(1));
  process.channel?.unref();
  module.enableCompileCache?.();
  await import('../out/main/cli.js');
}
