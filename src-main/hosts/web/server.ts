import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer, type IncomingMessage } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { z } from 'zod';
import { watchCampaign } from '#main/api/watch.ts';
import type { Workspace } from '#main/api/workspace.ts';
import { preference } from '#main/files/preference.ts';
import type { Audience } from '../audiences.ts';
import { siteFor } from '../site.ts';
import { attend } from './socket.ts';

const savedToken = preference(
  'web-token',
  z
    .string()
    .regex(/^[0-9a-f]{32}$/)
    .nullable(),
  null,
);

/** The token is kept, readable only by this user, so that an open tab carries on after a restart. */
function userToken(): string {
  const token = savedToken.get() ?? randomBytes(16).toString('hex');
  savedToken.set(token);
  return token;
}

/** A page on another site can send requests here, by this address or by a name of its own, but cannot hide that. */
function isOurOwn({ headers: { host = '', origin = `http://${host}` }, socket }: IncomingMessage): boolean {
  const ours = [`127.0.0.1:${socket.localPort}`, `localhost:${socket.localPort}`];
  return ours.includes(host) && origin === `http://${host}`;
}

function digest(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

export interface WebHost {
  url: string;
  close(): void;
}

/**
 * Serves the app on loopback. Port 0 picks a free one.
 * The token is the first part of every path. Unlike a cookie, it is never sent to another local server.
 */
export async function startWebHost(workspace: Workspace, port: number): Promise<WebHost> {
  const token = userToken();
  const playersToken = digest(`players ${token}`);
  function entrance(audience: Audience) {
    const site = new Hono({ getPath: ({ url }) => new URL(url).pathname.slice(token.length + 1) })
      .get('/players', (context) => context.redirect(`/${playersToken}/`))
      .route('/', siteFor(workspace, audience));
    return { audience, serve: getRequestListener(site.fetch, { overrideGlobalObjects: false }) };
  }
  // Found by digest, so that the time taken to refuse a guess says nothing about the token.
  const entrances = new Map([
    [digest(`/${token}/`), entrance('gm')],
    [digest(`/${playersToken}/`), entrance('players')],
  ]);
  const entranceFor = (request: IncomingMessage) =>
    isOurOwn(request) ? entrances.get(digest((request.url ?? '').slice(0, token.length + 2))) : undefined;

  const sockets = new WebSocketServer({ noServer: true });
  const server = createServer((request, response) => {
    const found = entranceFor(request);
    if (found) void found.serve(request, response);
    else response.writeHead(403).end('Open the whole address that Muster printed when it started.');
  });
  server.on('upgrade', (request, connection, head) => {
    const found = entranceFor(request);
    if (!found) connection.destroy();
    else
      sockets.handleUpgrade(request, connection, head, (socket) => attend(socket, workspace, found.audience));
  });
  await once(server.listen(port, '127.0.0.1'), 'listening');
  const stopWatching = watchCampaign(workspace);
  return {
    url: `http://127.0.0.1:${(server.address() as AddressInfo).port}/${token}/`,
    close() {
      stopWatching();
      for (const socket of sockets.clients) socket.terminate();
      server.close().closeAllConnections();
    },
  };
}
