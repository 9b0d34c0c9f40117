import { Hono, type Context } from 'hono';
import { bodyLimit } from 'hono/body-limit';
import { getMimeType } from 'hono/utils/mime';
import { readFile } from 'node:fs/promises';
import { isFileResult, type Reply } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { REPLY_HEADER } from '#shared/transport.ts';
import { failure } from '#main/api/failure.ts';
import type { Workspace } from '#main/api/workspace.ts';
import { packagePath } from '#main/files/resources.ts';
import { answer, callSchema, isQuery, type Audience } from './audiences.ts';

/** The largest import file, 100 MB, in base64, with room for the rest of the call. */
const MOST_BYTES = 140_000_000;

const PAGE_POLICY = [
  "default-src 'self'",
  "script-src 'self' 'wasm-unsafe-eval'",
  "style-src 'self' 'unsafe-inline'",
  "img-src 'self' data: blob:",
  "font-src 'self' data:",
  "worker-src 'self' blob:",
  "base-uri 'none'",
  "form-action 'none'",
  "frame-ancestors 'none'",
].join('; ');

/** A result may hold a stranger's bytes, so nothing in it may run if it is opened as a page. */
const RESULT_POLICY = "default-src 'none'; style-src 'unsafe-inline'; sandbox";

/** No part starts with a dot or holds an escape, so the path cannot leave the renderer's folder. */
const ASSET_PATH = /^(\/[\w-][\w.-]*)+$/;

function respond(context: Context, reply: Reply): Response {
  if (!reply.ok || !isFileResult(reply.result)) return context.json(reply);
  const { bytes, ...described } = reply.result;
  return context.body(bytes, 200, {
    'Content-Type': described.mime,
    [REPLY_HEADER]: encodeURIComponent(JSON.stringify({ ...reply, result: described })),
  });
}

const PAGES: Record<Audience, string> = { gm: '/index.html', players: '/player.html' };

/** The renderer's files and the API, from Request to Response. The Electron window and the web host share it. */
export function siteFor(workspace: Workspace, audience: Audience): Hono {
  const tooLarge = failure(new Refusal('That is larger than the limit of 100 MB.'));
  return new Hono()
    .use(async (context, next) => {
      context.header('Content-Security-Policy', context.req.path === '/api' ? RESULT_POLICY : PAGE_POLICY);
      context.header('X-Content-Type-Options', 'nosniff');
      context.header('Referrer-Policy', 'no-referrer');
      context.header('Cache-Control', context.req.path.startsWith('/assets/') ? 'max-age=86400' : 'no-store');
      await next();
    })
    .post(
      '/api',
      bodyLimit({ maxSize: MOST_BYTES, onError: (context) => context.json(tooLarge) }),
      async (context) =>
        respond(context, await answer(workspace, audience, callSchema.parse(await context.req.json()))),
    )
    .get('/api', async (context) => {
      const call = callSchema.parse(JSON.parse(context.req.query('call') ?? ''));
      const reply = isQuery(call) ? await answer(workspace, audience, call) : null;
      return reply?.ok && isFileResult(reply.result) ? respond(context, reply) : context.notFound();
    })
    .get('*', async (context) => {
      const path = context.req.path === '/' ? PAGES[audience] : context.req.path;
      const bytes =
        ASSET_PATH.test(path) && (await readFile(packagePath(`out/renderer${path}`)).catch(() => null));
      if (!bytes) return context.notFound();
      return context.body(bytes, 200, { 'Content-Type': getMimeType(path) ?? 'application/octet-stream' });
    })
    .onError((error, context) => context.json(failure(error), 400));
}
