import { readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { newCampaign } from '#test/support/campaign.ts';
import { inShell } from '#test/support/command-line.ts';

const WHOLE_PDF = /^%PDF-[^]*%%EOF\s*$/;

async function demoInShell() {
  const { call, path } = await newCampaign('x-corps', { demo: true });
  await call('backups/make');
  await call('app/close');
  const folder = dirname(path);
  return {
    folder,
    run: (script) => inShell(folder, script),
    read: (name) => readFileSync(join(folder, name), 'latin1'),
  };
}

describe.runIf(process.platform !== 'win32')('--out', () => {
  test('is refused by every verb if it leads to the campaign', async () => {
    const { run, read } = await demoInShell();
    const before = read('test.muster');
    for (const script of [
      `muster call test.muster print/pdf '{"kind":"sheets"}' --out test.muster`,
      'ln -s test.muster soft.pdf; muster print test.muster sheets --out soft.pdf',
      'ln test.muster hard.pdf; muster print test.muster sheets --out hard.pdf',
      `muster call test.muster print/pdf '{"kind":"sheets"}' --out /dev/stdout >> hard.pdf`,
      'muster export test.muster --as json --out test.muster-journal',
    ]) {
      expect(await run(script)).toMatchObject({ status: 1, stderr: expect.stringContaining('campaign') });
    }
    expect(read('test.muster') === before).toBe(true);
  });

  test('never replaces a file of another kind, and then runs no command', async () => {
    const { run, read } = await demoInShell();
    await run('muster export test.muster --as json --out c.json; cp c.json c.pdf; echo "[ ] Prep" > todo.md');
    const files = () => ['c.json', 'c.pdf', 'todo.md'].map(read);
    const before = files();
    for (const script of [
      `call test.muster print/pdf '{"kind":"sheets"}' --out c.json`,
      'print test.muster sheets --out c.pdf',
      'call test.muster characters/list --out c.json',
      `call test.muster notes/create '{"name":"Stray"}' --out todo.md`,
    ]) {
      expect(await run(`muster ${script}`)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('was not replaced'),
      });
    }
    expect(files()).toEqual(before);
    expect((await run('muster call test.muster notes/list')).stdout).not.toContain('Stray');
  });

  test('gets a result that is not a file as JSON, in place of an earlier result', async () => {
    const { run, read } = await demoInShell();
    for (const name of ['characters/list', 'history/list']) {
      const { stdout } = await run(`muster call test.muster ${name} --out result`);
      expect(JSON.parse(Buffer.from(read('result'), 'latin1').toString())).toEqual(JSON.parse(stdout));
    }
  });

  test('on a full disk keeps the old PDF, and leaves no export to block the next try', async () => {
    const { folder, run, read } = await demoInShell();
    await run('echo old > p.pdf');
    for (const verb of ['print test.muster sheets --out p.pdf', 'export test.muster --as json --out e.json'])
      expect(await run(`ulimit -f 20; muster ${verb}`)).toMatchObject({
        status: 1,
        stderr: expect.stringContaining('not written'),
      });
    expect([readdirSync(folder), read('p.pdf')]).toEqual([['p.pdf', 'test.muster'], 'old\n']);
  });

  test('feeds a pipe, or the file that the output is sent to, with the PDF alone', async () => {
    const { run, read } = await demoInShell();
    const { stderr } = await run(`
      muster print test.muster sheets --out /dev/stdout | cat > piped.pdf
      muster call test.muster print/pdf '{"kind":"sheets"}' --out /dev/stdout > sent.pdf
      mkfifo printer; cat printer > fed.pdf & muster print test.muster sheets --out printer; wait`);
    expect(['piped.pdf', 'sent.pdf', 'fed.pdf'].filter((name) => !WHOLE_PDF.test(read(name)))).toEqual([]);
    expect(stderr).toContain('Wrote');
  });
});
