// Plain JavaScript with no dependency, because it runs in a fresh clone on whatever Node is there.
import { spawnSync } from 'node:child_process';
import { copyFileSync, existsSync, mkdirSync, readFileSync, renameSync, rmSync } from 'node:fs';
import { delimiter, join, resolve, sep } from 'node:path';
import { isStale } from './stale.js';

const RETIRED_NODE = '.retired-node';

/** Runs a command line, and ends this script if it fails. */
export function run(command, env = {}) {
  const { status, error } = spawnSync(command, {
    shell: true,
    stdio: 'inherit',
    env: { ...process.env, NODE_ENV: undefined, npm_config_global: undefined, ...env },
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
      !path || (installed[path] ? installed[path].version === version : optional || devOptional),
  );
}

const isInPackages = (path) => resolve(path).startsWith(resolve('node_modules') + sep);

/**
 * npm runs this script on the Node in node_modules, which installing deletes. Windows will not delete a running
 * program, but will move it, so it is moved out and a copy is left in its place.
 */
function stepOutOfPackages() {
  if (!isInPackages(process.execPath)) return;
  const retired = join(RETIRED_NODE, String(process.pid));
  mkdirSync(RETIRED_NODE, { recursive: true });
  renameSync(process.execPath, retired);
  copyFileSync(retired, process.execPath);
}

function removeRetiredNode() {
  try {
    rmSync(RETIRED_NODE, { recursive: true, force: true });
  } catch {
    // It is still running, so it goes at a later start.
  }
}

export function install() {
  if (!isInstalled()) {
    console.log('Installing what Muster needs. This happens once, and takes a minute.');
    stepOutOfPackages();
    // Nor may npm itself run on that Node.
    const PATH = process.env.PATH.split(delimiter)
      .filter((folder) => !isInPackages(folder))
      .join(delimiter);
    // Only the package that supplies Node has anything to run; SQLite comes ready built.
    run('npm ci --include=dev --include=optional --ignore-scripts --loglevel=error && npm rebuild node', {
      PATH,
    });
  }
  removeRetiredNode();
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
