import { execFileSync } from 'node:child_process';
import { copyFileSync, cpSync, mkdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { packagePath } from '#main/files/resources.ts';
import { scratchFolder } from '#test/support/campaign.ts';

/** A package with Muster's launcher and scripts, and these other files. */
function packageWith(files) {
  const folder = scratchFolder();
  for (const part of ['bin', 'scripts']) cpSync(packagePath(part), join(folder, part), { recursive: true });
  for (const [name, text] of Object.entries({ 'package.json': '{"type":"module"}', ...files })) {
    mkdirSync(dirname(join(folder, name)), { recursive: true });
    writeFileSync(join(folder, name), text, { mode: 0o755 });
  }
  return folder;
}

const onPosix = test.runIf(process.platform !== 'win32');

onPosix.each([
  ['22.13.1', '9', 'its own'],
  ['23.5.0', '9', 'its own'],
  ['22.14.0', '10', 'that'],
])('started by Node %s, with Node-API %s, Muster runs on %s Node', (node, napi, expected) => {
  const cwd = packageWith({
    'pose.js': `Object.defineProperty(process, 'versions', { value: ${JSON.stringify({ node, napi })} });`,
    'out/main/cli.js': `console.log('that');`,
    'node_modules/node/package.json': '{"bin":{"node":"bin/node"}}',
    'node_modules/node/bin/node': '#!/bin/sh\necho its own',
  });
  const said = execFileSync(process.execPath, ['--import=./pose.js', 'bin/muster.js'], {
    cwd,
    encoding: 'utf8',
  });
  expect(said.trim()).toBe(expected);
});

// Windows will not delete a program that is running.
onPosix('reinstalling never has npm delete the Node that is running, nor run on it', () => {
  const lock = (version) =>
    JSON.stringify({ packages: { 'node_modules/node': { version, optional: true } } });
  const cwd = packageWith({
    'package-lock.json': lock('24.2.0'),
    'node_modules/.package-lock.json': lock('24.1.0'),
    'tools/npm': '#!/bin/sh\n[ "$1" != ci ] || { ls -iR node_modules; echo "$PATH"; } > seen',
  });
  const own = join(cwd, 'node_modules', 'node');
  copyFileSync(process.execPath, own);
  const running = statSync(own).ino;
  const PATH = [join(cwd, 'node_modules', '.bin'), join(cwd, 'tools'), '/usr/bin', '/bin'].join(delimiter);
  execFileSync(own, ['--eval', `import('./scripts/set-up.js').then(({ install }) => install())`], {
    cwd,
    env: { PATH },
  });
  const seen = readFileSync(join(cwd, 'seen'), 'utf8');
  expect(seen).not.toContain(`${running} node`);
  expect(seen).not.toContain('.bin');
});
