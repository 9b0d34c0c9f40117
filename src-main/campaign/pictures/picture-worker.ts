import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import {
  ColorSpace,
  ImageMagick,
  initializeImageMagick,
  MagickImageInfo,
  MagickReadSettings,
  type IMagickImage,
} from '@imagemagick/magick-wasm';
import type { Format, PictureCopies, PictureCopy } from './normalise.ts';

const MOST_PIXELS = 64_000_000;
/** The longer side: A4 at about 240 dots an inch. */
const PRINT_SIDE = 2800;
const THUMBNAIL_SIDE = 320;

await initializeImageMagick(
  await readFile(createRequire(import.meta.url).resolve('@imagemagick/magick-wasm/magick.wasm')),
);

type Bytes = PictureCopy['bytes'];

function described({ width, height }: IMagickImage, format: Format, bytes: Bytes): PictureCopy {
  return { mime: `image/${format.toLowerCase()}`, width, height, bytes };
}

function copyOf(image: IMagickImage, format: Format, side = Infinity): PictureCopy {
  if (Math.max(image.width, image.height) > side) image.resize(side, side);
  // For PNG this is the effort spent compressing, not a loss.
  image.quality = format === 'PNG' ? 65 : 88;
  const bytes = image.write(format, (data) => new Uint8Array(data));
  return described(image, format, bytes);
}

function copiesOf(image: IMagickImage, format: Format, kept?: Bytes): PictureCopies {
  image.autoOrient();
  image.colorSpace = ColorSpace.sRGB;
  image.depth = 8;
  image.strip();
  for (const name of image.attributeNames) image.removeAttribute(name);
  const full = kept ? described(image, format, kept) : copyOf(image, format);
  const printable = format !== 'WEBP' && Math.max(full.width, full.height) <= PRINT_SIDE;
  const printFormat = format === 'PNG' || !image.isOpaque ? 'PNG' : 'JPEG';
  return {
    full,
    ...(printable ? {} : { print: copyOf(image, printFormat, PRINT_SIDE) }),
    thumbnail: copyOf(image, printFormat, THUMBNAIL_SIDE),
  };
}

/** The copies of a picture, or why there can be none. */
export default function decode({
  bytes,
  format,
  asItIs,
}: {
  bytes: Bytes;
  format: Format;
  asItIs: boolean;
}): PictureCopies | string {
  const settings = new MagickReadSettings({ format, frameIndex: 0, frameCount: 1 });
  try {
    const { width, height } = MagickImageInfo.create(bytes, settings);
    if (width * height > MOST_PIXELS)
      return `That picture is ${width} × ${height}, more than the limit of 64 megapixels.`;
    return ImageMagick.read(bytes, settings, (image) => copiesOf(image, format, asItIs ? bytes : undefined));
  } catch {
    return 'That picture is damaged and cannot be read.';
  }
}
