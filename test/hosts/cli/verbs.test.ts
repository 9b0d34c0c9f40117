import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { api } from '#main/api/table.ts';
import { newCampaign, scratchFolder } from '#test/support/campaign.ts';
import { muster, startServer } from '#test/support/command-line.ts';

const ONE_SENTENCE = /^[^\n]+\.\n$/;

test('new makes a campaign that call can change and read, and never overwrites it', async () => {
  const path = join(scratchFolder(), 'war.muster');
  expect(await muster('new', path, '--game', 'helicopters')).toMatchObject({ status: 0 });
  await muster('call', path, 'campaign/rename', '{"name":"Łódź 武器"}');
  const before = readFileSync(path);
  expect(await muster('new', path, '--game', 'atz')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('already exists'),
  });
  expect(readFileSync(path).equals(before)).toBe(true);
  expect(JSON.parse((await muster('call', path, 'campaign/get')).stdout)).toMatchObject({
    name: 'Łódź 武器',
    game: { id: 'helicopters' },
  });
});

test('call --list names every endpoint', async () => {
  const listed = JSON.parse((await muster('call', '--list', '--json')).stdout);
  expect(listed.map(({ name }) => name).sort()).toEqual(Object.keys(api).sort());
});

test('a mistake is one sentence on stderr, a non-zero exit, and no file', async () => {
  const { path } = await newCampaign('atz');
  const folder = scratchFolder();
  const mistakes = [
    [['new', join(folder, 'a.muster'), '--game', 'chess'], 'heavy-gear'],
    [['new', join(folder, 'nowhere', 'a.muster'), '--game', 'atz'], 'no such file or folder'],
    [['call', path, 'campaign/rename', '{name'], 'must be JSON'],
    [['call', path, 'characters/get', '{"id": 1e17}'], '"id" cannot be more than'],
    [['prnt', path, 'sheets'], '"prnt" is neither a file nor a command'],
    [[path, 'print'], 'a command goes before the file'],
    [['serve', join(folder, 'lost.muster')], 'lost.muster'],
  ];
  for (const [args, hint] of mistakes) {
    const { status, stdout, stderr } = await muster(...args);
    expect({ status, stdout, stderr }).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(ONE_SENTENCE),
    });
    expect(stderr).toContain(hint);
  }
  expect(readdirSync(folder)).toEqual([]);
});

test('the app and another process writing at once lose no update', async () => {
  const { path, call } = await newCampaign('atz');
  const server = await startServer([path, '--port', '0']);
  onTestFinished(() => server.stop());
  const names = (prefix) => Array.from({ length: 30 }, (_, index) => `${prefix} ${index}`);
  const addAll = async (prefix, through) => {
    for (const name of names(prefix)) {
      await through('players/create', { name });
      await new Promise(setImmediate);
    }
  };
  await Promise.all([addAll('There', server.call), addAll('Here', call)]);
  for (const through of [call, server.call]) {
    const players = await through('players/list');
    expect(players.map(({ name }) => name).sort()).toEqual([...names('Here'), ...names('There')].sort());
  }
});
