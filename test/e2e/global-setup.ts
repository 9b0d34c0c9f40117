import { execFileSync } from 'node:child_process';
import { packagePath } from '#main/files/resources.ts';
import { isStale } from '../../scripts/stale.js';

/** Builds the renderer if it has changed. The server runs from source. */
export default function buildRenderer() {
  if (!isStale(packagePath('out/renderer/index.html'), ['src-renderer', 'shared'].map(packagePath))) return;
  execFileSync(process.execPath, [packagePath('node_modules/vite/bin/vite.js'), 'build', '--logLevel=warn'], {
    cwd: packagePath(''),
    env: { ...process.env, NODE_ENV: 'production' },
    stdio: 'inherit',
  });
}
