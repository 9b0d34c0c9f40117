import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { hash, randomBytes } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { z } from 'zod';
import { watchCampaign } from '#main/api/watch.ts';
import type { Workspace } from '#main/api/workspace.ts';
import { preference } from '#main/files/preference.ts';
import { siteFor, type Audience } from '../site.ts';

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

function changesOf(workspace: Workspace): Hono {
  return new Hono().get('/changes', (context) =>
    streamSSE(context, async (stream) => {
      const stop = workspace.listen((change) => void stream.writeSSE({ data: JSON.stringify(change) }));
      const aborted = new Promise<void>((resolve) => stream.onAbort(resolve));
      await stream.write('retry: 500\n\n');
      await aborted;
      stop();
    }),
  );
}

/** A page on another site can send requests here, by this address or by a name of its own, but cannot hide that. */
function isOurOwn({ headers }: Request, port: number): boolean {
  const host = headers.get('Host') ?? '';
  const origin = headers.get('Origin') ?? `http://${host}`;
  return [`127.0.0.1:${port}`, `localhost:${port}`].includes(host) && origin === `http://${host}`;
}

function digest(text: string): string {
  return hash('sha256', text).slice(0, 32);
}

/** The token is the first part of every path. Unlike a cookie, it is never sent to another local server. */
function gateFor(
  workspace: Workspace,
  port: number,
  token: string,
): (request: Request) => Response | Promise<Response> {
  const playersToken = digest(`players ${token}`);
  const behindToken = (audience: Audience) =>
    new Hono({ getPath: ({ url }) => new URL(url).pathname.slice(token.length + 1) })
      .get('/players', (context) => context.redirect(`/${playersToken}/`))
      .route('/', changesOf(workspace))
      .route('/', siteFor(workspace, audience));
  // Found by digest, so that the time taken to refuse a guess says nothing about the token.
  const sites = new Map([
    [digest(`/${token}/`), behindToken('gm')],
    [digest(`/${playersToken}/`), behindToken('players')],
  ]);
  return (request) => {
    const site = sites.get(digest(new URL(request.url).pathname.slice(0, token.length + 2)));
    if (site && isOurOwn(request, port)) return site.fetch(request);
    return new Response('Open the whole address that Muster printed when it started.', { status: 403 });
  };
}

export interface WebHost {
  url: string;
  close(): void;
}

/** Serves the app on loopback. Port 0 picks a free one. */
export async function startWebHost(workspace: Workspace, port: number): Promise<WebHost> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const bound = (server.address() as AddressInfo).port;
  const token = userToken();
  const listener = getRequestListener(gateFor(workspace, bound, token), { overrideGlobalObjects: false });
  server.on('request', (incoming, outgoing) => void listener(incoming, outgoing));
  const stopWatching = watchCampaign(workspace);
  return {
    url: `http://127.0.0.1:${bound}/${token}/`,
    close() {
      stopWatching();
      server.close().closeAllConnections();
    },
  };
}
