import { execFile, spawn } from 'node:child_process';
import { once } from 'node:events';
import { createInterface } from 'node:readline';
import { Refusal } from '#shared/refusal.ts';
import { packagePath } from '#main/files/resources.ts';
import { isBuilt } from '../../scripts/set-up.js';

// The build starts three times as fast, and `npm test` makes it first.
const MAIN = packagePath(isBuilt() ? 'out/main/cli.js' : 'src-main/hosts/cli/main.ts');
const environment = (extra) => ({
  ...process.env,
  NODE_COMPILE_CACHE: packagePath('node_modules/.cache/node'),
  ...extra,
});

function runToEnd(program, args, cwd) {
  return new Promise((resolve) => {
    execFile(program, args, { cwd, env: environment(), maxBuffer: 1e9 }, (error, stdout, stderr) =>
      resolve({ status: error ? error.code : 0, stdout, stderr }),
    );
  });
}

/** Runs the real command line to its end. */
export function muster(...args) {
  return runToEnd(process.execPath, [MAIN, ...args]);
}

/** Runs a shell script in a folder, where `muster` is the real command line. */
export function inShell(cwd, script) {
  const prelude = 'NODE=$0 MAIN=$1; muster() { "$NODE" "$MAIN" "$@"; }';
  return runToEnd('sh', ['-c', `${prelude}\n${script}`, process.execPath, MAIN], cwd);
}

/** Makes a `call` that goes through a host's API, and rejects with any refusal. */
export function callThrough(post) {
  return async (name, input = {}) => {
    const response = await post(JSON.stringify({ name, input }));
    if (response.headers.has('Muster-Reply')) return { bytes: await response.bytes() };
    const reply = await response.json();
    if (!reply.ok) throw new Refusal(`${name}: ${reply.error}`);
    return reply.result;
  };
}

/** Starts the real `muster serve`. */
export async function startServer(args, { env, program = MAIN } = {}) {
  const child = spawn(process.execPath, [program, 'serve', ...args], {
    env: environment(env),
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const kill = () => child.kill();
  process.once('exit', kill);
  const [line] = await Promise.race([once(createInterface(child.stdout), 'line'), exited]);
  const url = /http:\S+/.exec(line)?.[0];
  if (!url) throw new Error('muster serve did not start.');
  return {
    url,
    pid: child.pid,
    call: callThrough((body) => fetch(`${url}api`, { method: 'POST', body })),
    async stop(signal = 'SIGTERM') {
      process.off('exit', kill);
      child.kill(signal);
      await exited;
    },
  };
}
