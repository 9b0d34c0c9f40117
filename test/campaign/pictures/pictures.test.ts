import { ImageMagick } from '@imagemagick/magick-wasm';
import { PDFDocument } from 'pdf-lib';
import { expect, test } from 'vitest';
// Loading it here starts the library, which these tests use to make their JPEG and WebP.
import '#main/campaign/pictures/picture-worker.ts';
import { newCampaign } from '#test/support/campaign.ts';
import { png } from '#test/support/pictures.ts';

async function album() {
  const { call } = await newCampaign('atz');
  const add = (bytes) => call('pictures/add', { data: Buffer.from(bytes).toString('base64') });
  const get = async (hash, size) => (await call('pictures/get', { hash, size })).bytes;
  return { call, add, get };
}

const converted = (bytes, format) =>
  ImageMagick.read(bytes, (image) => image.write(format, (data) => Buffer.from(data)));

test('a picture is stored once, without its metadata, and is no undo step', async () => {
  const { call, add, get } = await album();
  const steps = await call('history/list');
  const picture = await add(png(40, 20, undefined, { comment: 'the traitor' }));
  expect(await add(png(40, 20, undefined, { comment: 'another' }))).toEqual(picture);
  expect(Buffer.from(await get(picture.hash)).toString('latin1')).not.toMatch(/traitor|tEXt|tIME/);
  expect(await call('history/list')).toEqual(steps);
});

test('a photograph taken sideways is turned upright', async () => {
  const { add, get } = await album();
  const jpeg = converted(png(40, 20), 'JPEG');
  const turnRight = Buffer.from(
    'ffe100224578696600004d4d002a00000008000101120003000000010006000000000000',
    'hex',
  );
  const picture = await add(Buffer.concat([jpeg.subarray(0, 2), turnRight, jpeg.subarray(2)]));
  expect(picture).toMatchObject({ width: 20, height: 40 });
  expect(Buffer.from(await get(picture.hash)).includes('Exif')).toBe(false);
});

test('a WebP gets a scaled print copy and a thumbnail that a PDF can hold', async () => {
  const { add, get } = await album();
  const { hash } = await add(converted(png(3200, 80), 'WEBP'));
  const pdf = await PDFDocument.create();
  expect(await pdf.embedJpg(await get(hash, 'print'))).toMatchObject({ width: 2800, height: 70 });
  expect(await pdf.embedJpg(await get(hash, 'thumbnail'))).toMatchObject({ width: 320, height: 8 });
});

test.each([
  ['a drawing in SVG', () => Buffer.from('<svg/>'), /not a PNG, JPEG or WebP/],
  ['half a file', () => png(50, 50).subarray(0, 60), /damaged/],
  ['too many pixels', () => png(1, 1, undefined, { claims: [8001, 8000] }), /64 megapixels/],
  ['too many bytes', () => Buffer.alloc(50_000_001), /50 MB/],
])('%s is refused', async (_, bytes, reason) => {
  await expect((await album()).add(bytes())).rejects.toThrow(reason);
});
