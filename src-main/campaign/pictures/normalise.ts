import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import type * as Magick from '@imagemagick/magick-wasm';
import { Refusal } from '#shared/refusal.ts';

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
const MOST_PIXELS = 64_000_000;
/** The longer side: A4 at about 240 dots an inch. */
const PRINT_SIDE = 2800;
const THUMBNAIL_SIDE = 320;

const SIGNATURES = { PNG: /^\x89PNG/, JPEG: /^\xff\xd8\xff/, WEBP: /^RIFF.{4}WEBP/s };
type Format = keyof typeof SIGNATURES;

let loading: Promise<typeof Magick> | undefined;

async function loadMagick(): Promise<typeof Magick> {
  const magick = await import('@imagemagick/magick-wasm');
  const wasm = createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm');
  await magick.initializeImageMagick(await readFile(wasm));
  return magick;
}

/** The decoder is told the format, so that it never tries its hundred others on a stranger's file. */
function formatOf(bytes: Uint8Array): Format {
  const start = String.fromCharCode(...bytes.subarray(0, 12));
  const format = (Object.keys(SIGNATURES) as Format[]).find((name) => SIGNATURES[name].test(start));
  if (!format) throw new Refusal('That file is not a PNG, JPEG or WebP picture.');
  return format;
}

function copyOf(image: Magick.IMagickImage, format: Format, side = Infinity): PictureCopy {
  if (Math.max(image.width, image.height) > side) image.resize(side, side);
  // For PNG this is the effort spent compressing, not a loss.
  image.quality = format === 'PNG' ? 65 : 88;
  const bytes = image.write(format, (data) => new Uint8Array(data));
  return { mime: `image/${format.toLowerCase()}`, width: image.width, height: image.height, bytes };
}

function copiesOf(image: Magick.IMagickImage, format: Format, magick: typeof Magick): PictureCopies {
  image.autoOrient();
  image.colorSpace = magick.ColorSpace.sRGB;
  image.depth = 8;
  image.strip();
  for (const name of image.attributeNames) image.removeAttribute(name);
  const full = copyOf(image, format);
  const printable = format !== 'WEBP' && Math.max(full.width, full.height) <= PRINT_SIDE;
  const printFormat = format === 'PNG' || !image.isOpaque ? 'PNG' : 'JPEG';
  return {
    full,
    ...(printable ? {} : { print: copyOf(image, printFormat, PRINT_SIDE) }),
    thumbnail: copyOf(image, printFormat, THUMBNAIL_SIDE),
  };
}

/** A picture upright and without metadata, with a thumbnail and a PNG or JPEG for print. */
export async function normalisePicture(bytes: Uint8Array): Promise<PictureCopies> {
  if (bytes.length > MOST_BYTES) throw new Refusal('That picture is larger than the limit of 50 MB.');
  const format = formatOf(bytes);
  const magick = await (loading ??= loadMagick());
  const settings = new magick.MagickReadSettings({ format, frameIndex: 0, frameCount: 1 });
  try {
    const { width, height } = magick.MagickImageInfo.create(bytes, settings);
    if (width * height > MOST_PIXELS) {
      throw new Refusal(`That picture is ${width} × ${height}, more than the limit of 64 megapixels.`);
    }
    return magick.ImageMagick.read(bytes, settings, (image) => copiesOf(image, format, magick));
  } catch (error) {
    throw error instanceof Refusal ? error : new Refusal('That picture is damaged and cannot be read.');
  }
}
