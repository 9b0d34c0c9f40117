// Plain JavaScript with no dependency, because it runs in a fresh clone on whatever Node is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { isStale } from './stale.js';

/** Runs a program, and ends this script if it fails. */
export function run(program, ...args) {
  const { status, error } = spawnSync(program, args, { stdio: 'inherit' });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
}

/** Through npm, whose scripts run on the Node that is installed with Muster. */
export function npm(...args) {
  run(process.execPath, process.env.npm_execpath, ...args);
}

function packagesIn(lockfile) {
  return existsSync(lockfile) ? JSON.parse(readFileSync(lockfile, 'utf8')).packages : {};
}

function isInstalled() {
  const installed = packagesIn('node_modules/.package-lock.json');
  return Object.entries(packagesIn('package-lock.json')).every(
    ([path, { version, optional, devOptional }]) =>
      !path || optional || devOptional || installed[path]?.version === version,
  );
}

/** Installs and builds, unless that has been done since anything changed. */
export function setUp() {
  if (!isInstalled()) npm('ci', '--include=dev', '--include=optional');
  const sources = [
    'shared',
    'src-main',
    'src-renderer',
    'package-lock.json',
    'vite.config.ts',
    'electron.vite.config.ts',
  ];
  if (isStale('out/main/cli.js', sources) || isStale('out/renderer/index.html', sources)) npm('run', 'build');
}
