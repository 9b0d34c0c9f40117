#!/usr/bin/env node
import { fork } from 'node:child_process';
import module from 'node:module';
import { fileURLToPath } from 'node:url';

/** What the SQLite binding is built for. Node has it from 22.14 and from 23.6. */
const NODE_API = 10;

function giveUp() {
  console.error(
    'Muster needs Node 22.14 or newer (23.6, if 23). Update Node, or reinstall Muster with install scripts allowed.',
  );
  process.exit(1);
}

/** The SQLite binding crashes an older Node, so this runs again on the one that was installed with Muster. */
function runOnOwnNode() {
  let execPath;
  try {
    const require = module.createRequire(import.meta.url);
    execPath = require.resolve(`node/${require('node/package.json').bin.node}`);
  } catch {
    giveUp();
  }
  const child = fork(fileURLToPath(import.meta.url), process.argv.slice(2), { execPath });
  for (const signal of ['SIGINT', 'SIGTERM']) process.on(signal, () => child.kill(signal));
  child.on('error', giveUp);
  child.on('exit', (status) => process.exit(status ?? 1));
}

if (Number(process.versions.napi) < NODE_API) {
  runOnOwnNode();
} else {
  // If the older Node that started this one is killed, this one goes too.
  process.on('disconnect', () => process.exit(1));
  process.channel?.unref();
  module.enableCompileCache?.();
  await import('../out/main/cli.js');
}
