import { getRequestListener } from '@hono/node-server';
import { Hono } from 'hono';
import { streamSSE } from 'hono/streaming';
import { randomBytes, timingSafeEqual } from 'node:crypto';
import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { z } from 'zod';
import { watchCampaign } from '#main/api/watch.ts';
import type { Workspace } from '#main/api/workspace.ts';
import { preference } from '#main/files/preference.ts';
import { siteFor } from '../site.ts';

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

/** The token is the first part of every path. Unlike a cookie, it is never sent to another local server. */
function admits(request: Request, home: URL): boolean {
  const host = request.headers.get('Host') ?? '';
  const origin = request.headers.get('Origin');
  const expected = Buffer.from(home.pathname);
  const given = Buffer.from(new URL(request.url).pathname).subarray(0, expected.length);
  return (
    [home.host, `localhost:${home.port}`].includes(host) &&
    (origin === null || origin === `http://${host}`) &&
    given.length === expected.length &&
    timingSafeEqual(given, expected)
  );
}

export interface WebHost {
  url: string;
  close(): void;
}

/** Serves the app on loopback. Port 0 picks a free one. */
export async function startWebHost(workspace: Workspace, port: number): Promise<WebHost> {
  const server = createServer().listen(port, '127.0.0.1');
  await once(server, 'listening');
  const home = new URL(`http://127.0.0.1:${(server.address() as AddressInfo).port}/${userToken()}/`);
  const site = new Hono({ getPath: ({ url }) => new URL(url).pathname.slice(home.pathname.length - 1) })
    .route('/', changesOf(workspace))
    .route('/', siteFor(workspace));
  const listener = getRequestListener(
    (request) =>
      admits(request, home)
        ? site.fetch(request)
        : new Response('Open the whole address that Muster printed when it started.', { status: 403 }),
    { overrideGlobalObjects: false },
  );
  server.on('request', (incoming, outgoing) => void listener(incoming, outgoing));
  const stopWatching = watchCampaign(workspace);
  return {
    url: home.href,
    close() {
      stopWatching();
      server.close().closeAllConnections();
    },
  };
}
