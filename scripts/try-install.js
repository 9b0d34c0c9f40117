// Installs Muster as a user would, from a tarball and from git, and has each copy create, serve and print a demo.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { delimiter, join } from 'node:path';
import { createInterface } from 'node:readline';
import { pathToFileURL } from 'node:url';

const scratch = mkdtempSync(join(tmpdir(), 'muster-install-'));
// Without the folders that npm adds, so that nothing in this checkout can stand in for what was installed.
const PATH = process.env.PATH.split(delimiter)
  .filter((folder) => !folder.includes('node_modules'))
  .join(delimiter);
const options = {
  cwd: scratch,
  env: { ...process.env, PATH, MUSTER_HOME: scratch },
  stdio: ['ignore', 'pipe', 'inherit'],
};
const run = (program, ...args) => execFileSync(program, args, options).toString();

async function tryOut(label, source) {
  const prefix = join(scratch, label);
  run('npm', 'install', '--global', '--prefix', prefix, '--install-links', '--loglevel=error', source);
  const muster = join(prefix, 'bin', 'muster');
  const campaign = `${label}.muster`;
  run(muster, 'new', campaign, '--game', 'heavy-gear', '--demo');
  run(muster, 'check', campaign);
  for (const what of ['sheets', 'handouts']) {
    run(muster, 'print', campaign, what, '--out', `${label}.pdf`);
    assert.equal(readFileSync(join(scratch, `${label}.pdf`), 'latin1').slice(0, 5), '%PDF-');
  }

  const server = spawn(muster, ['serve', campaign, '--port', '0'], options);
  try {
    const [url] = /http:\S+/.exec(await once(createInterface(server.stdout), 'line'));
    const [, script] = /src="(.*?)"/.exec(await (await fetch(url)).text());
    assert.equal((await fetch(new URL(script, url))).status, 200);
    const reply = await fetch(`${url}api`, { method: 'POST', body: '{"name":"characters/list"}' });
    assert.ok((await reply.json()).result.length > 0);
  } finally {
    server.kill();
  }
  console.log(`From ${label}: created, checked, printed and served a demo.`);
}

try {
  const tarball = run('npm', 'pack', '--silent', process.cwd()).trim().split('\n').at(-1);
  await tryOut('tarball', join(scratch, tarball));
  await tryOut('git', `git+${pathToFileURL('.')}`);
} finally {
  rmSync(scratch, { recursive: true, force: true });
}
