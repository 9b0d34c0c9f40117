// Plain JavaScript with no dependency, because it runs in a fresh clone on whatever Node is there.
import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { isStale } from './stale.js';

/** Runs a command line, and ends this script if it fails. */
export function run(command) {
  const { status, error } = spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: undefined, npm_config_global: undefined },
  });
  if (error) throw error;
  if (status !== 0) process.exit(status ?? 1);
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

export function install() {
  if (isInstalled()) return;
  console.log('Installing what Muster needs. This happens once, and takes a minute.');
  // Only the package that supplies Node has anything to run; SQLite comes ready built.
  run('npm ci --include=dev --include=optional --ignore-scripts --loglevel=error && npm rebuild node');
}

/** Whether nothing has changed since the last build. */
export function isBuilt() {
  const sources = [
    'shared',
    'src-main',
    'src-renderer',
    'package-lock.json',
    'vite.config.ts',
    'electron.vite.config.ts',
  ];
  return !['out/main/cli.js', 'out/renderer/index.html'].some((built) => isStale(built, sources));
}

export function build() {
  if (!isBuilt()) run('npm run build');
}
