import { extname } from 'node:path';
import type { Tinypool } from 'tinypool';
import { Refusal } from '#shared/refusal.ts';
import { waitFor, type Work } from '#shared/work.ts';

export type PictureSize = 'full' | 'print' | 'thumbnail';

export interface PictureCopy {
  mime: string;
  width: number;
  height: number;
  bytes: Uint8Array<ArrayBuffer>;
}

/** There is no print copy when the picture itself will do. */
export type PictureCopies = { full: PictureCopy; print?: PictureCopy; thumbnail: PictureCopy };

const MOST_BYTES = 50_000_000;

const SIGNATURES = { PNG: /^\x89PNG/, JPEG: /^\xff\xd8\xff/, WEBP: /^RIFF.{4}WEBP/s };
export type Format = keyof typeof SIGNATURES;

let pool: Promise<Tinypool> | undefined;

/** A large picture takes seconds, and WebAssembly never gives memory back, so a thread does it and then ends. */
async function startPool(): Promise<Tinypool> {
  const { Tinypool } = await import('tinypool');
  // The worker lies beside this module, both as source and when built.
  const filename = new URL(/* @vite-ignore */ `picture-worker${extname(import.meta.url)}`, import.meta.url)
    .href;
  return new Tinypool({ filename, minThreads: 0, maxThreads: 1, idleTimeout: 5000 });
}

/** The decoder is told the format, so that it never tries its hundred others on a stranger's file. */
function formatOf(bytes: Uint8Array): Format {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const format = (Object.keys(SIGNATURES) as Format[]).find((name) => SIGNATURES[name].test(start));
  if (!format) throw new Refusal('That file is not a PNG, JPEG or WebP picture.');
  return format;
}

/**
 * A picture upright and without metadata, with a thumbnail and a PNG or JPEG for print. With `asItIs`, the picture
 * itself stays byte for byte, and only the smaller copies are made.
 */
export function* normalisePicture(
  bytes: Uint8Array,
  signal: AbortSignal,
  { asItIs = false } = {},
): Work<PictureCopies> {
  if (bytes.length > MOST_BYTES) throw new Refusal('That picture is larger than the limit of 50 MB.');
  const format = formatOf(bytes);
  const threads = yield* waitFor((pool ??= startPool()));
  const result = (yield* waitFor(threads.run({ bytes, format, asItIs }, { signal }))) as
    PictureCopies | string;
  if (typeof result === 'string') throw new Refusal(result);
  return result;
}
