import { on, once } from 'node:events';
import { request } from 'node:http';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { WebSocket } from 'ws';
import { startWebHost } from '#main/hosts/web/server.ts';
import { openFile } from '#main/store/open.ts';
import { campaignName } from '#main/campaign/settings/setting.ts';
import { newCampaign } from '#test/support/campaign.ts';

const RENAME = JSON.stringify({ name: 'campaign/rename', input: { name: 'Taken' } });

async function served() {
  const campaign = await newCampaign('heavy-gear');
  const host = await startWebHost(campaign.workspace, 0);
  onTestFinished(() => host.close());
  const { port, pathname: home } = new URL(host.url);
  /** Sends the path and headers exactly as given, which `fetch` would tidy or forbid. */
  const ask = (path, { body, headers } = {}) =>
    new Promise((resolve, reject) => {
      request({ host: '127.0.0.1', port, path, headers, method: body ? 'POST' : 'GET' }, async (response) =>
        resolve({ status: response.statusCode, headers: response.headers, body: await text(response) }),
      )
        .on('error', reject)
        .end(body);
    });
  async function connect(path, headers) {
    const socket = new WebSocket(`ws://127.0.0.1:${port}${path}socket`, { headers });
    const messages = on(socket, 'message');
    await once(socket, 'open');
    return { socket, heard: async () => JSON.parse((await messages.next()).value[0]) };
  }
  return { ...campaign, host, ask, connect, home, port };
}

test('a call with the token, from the page itself, goes through', async () => {
  const { ask, home, port, call, host } = await served();
  expect(host.url).toMatch(/^http:\/\/127\.0\.0\.1:\d+\/[0-9a-f]{32}\/$/);
  const { body } = await ask(`${home}api`, { body: RENAME, headers: { Origin: `http://127.0.0.1:${port}` } });
  expect(JSON.parse(body)).toMatchObject({ ok: true, step: 'Rename the campaign to Taken' });
  expect((await call('campaign/get')).name).toBe('Taken');
});

test('a missing or wrong token, and a foreign Origin or Host, are refused and change nothing', async () => {
  const { ask, connect, home, port, call } = await served();
  const attempts = [
    ['/api', {}],
    [`/${'0'.repeat(32)}/api`, {}],
    [`${home.slice(0, -2)}/api`, {}],
    [`${home}api`, { Origin: 'https://example.org' }],
    [`${home}api`, { Origin: 'null' }],
    [`${home}api`, { Origin: 'http://127.0.0.1:1' }],
    [`${home}api`, { Host: `example.org:${port}` }],
    [`${home}api`, { Host: `example.org:${port}`, Origin: `http://example.org:${port}` }],
  ];
  for (const [path, headers] of attempts) {
    expect((await ask(path, { body: RENAME, headers })).status, JSON.stringify([path, headers])).toBe(403);
    await expect(connect(path.replace(/api$/, ''), headers)).rejects.toThrow('socket hang up');
  }
  for (const path of ['/', '/index.html', '/players']) expect((await ask(path)).status).toBe(403);
  expect((await call('campaign/get')).name).toBe('test');
});

test('no path reaches a file outside the renderer’s', async () => {
  const { ask, home } = await served();
  for (const up of [
    '../../',
    '..%2f..%2f',
    '%2e%2e/%2e%2e/',
    '..\\..\\',
    '..%5c..%5c',
    '%252e%252e/%252e%252e/',
    'assets/../../../',
    '/',
  ]) {
    expect([400, 403, 404], up).toContain((await ask(`${home}${up}package.json`)).status);
  }
});

test('GET runs no command and gives no result but a file', async () => {
  const { ask, home, call } = await served();
  for (const json of [RENAME, '{"name":"campaign/get"}', '{"name":"app/close"}']) {
    expect((await ask(`${home}api?call=${encodeURIComponent(json)}`)).status).toBe(404);
  }
  expect((await call('campaign/get')).name).toBe('test');
});

test('a body that is not a call gets an error, and the host carries on', async () => {
  const { ask, home } = await served();
  for (const body of ['{', 'null', '{"name":7}', '{"name":"constructor"}']) {
    expect(JSON.parse((await ask(`${home}api`, { body })).body)).toMatchObject({ ok: false });
  }
  const huge = await ask(`${home}api`, { body: '{}', headers: { 'Content-Length': 200_000_000 } });
  expect(JSON.parse(huge.body).error).toContain('100 MB');
});

test('the players’ address has another token, which reaches nothing of the GM’s', async () => {
  const { ask, home } = await served();
  const { location } = (await ask(`${home}players`)).headers;
  expect(location).not.toBe(home);
  for (const body of [RENAME, '{"name":"campaign/get"}', '{"name":"app/state"}']) {
    expect(JSON.parse((await ask(`${location}api`, { body })).body).error).toBe(
      'Only the GM’s window can do that.',
    );
  }
});

test('a socket answers the GM’s queries and not the players’, and is closed by what is no call', async () => {
  const { ask, connect, home } = await served();
  const [gm, players] = [await connect(home), await connect((await ask(`${home}players`)).headers.location)];
  for (const { socket } of [gm, players]) socket.send('{"id":7,"call":{"name":"campaign/get"}}');
  expect(await gm.heard()).toMatchObject({ id: 7, reply: { result: { name: 'test' } } });
  expect((await players.heard()).reply.error).toBe('Only the GM’s window can do that.');
  players.socket.send('{');
  await once(players.socket, 'close');
  gm.socket.send('{"id":8,"call":{"name":"app/state"}}');
  expect(await gm.heard()).toMatchObject({ id: 8, reply: { ok: true } });
});

test('a window hears of its own host’s changes, and of another writer’s', async () => {
  const { connect, home, call, path } = await served();
  const { heard } = await connect(home);
  await call('campaign/rename', { name: 'Here' });
  expect((await heard()).change.tables).toContain('settings');
  const other = openFile(path);
  other.writing(() => campaignName.set(other, 'Elsewhere'));
  other.close();
  expect(await heard()).toEqual({ change: { tables: ['*'] } });
});
