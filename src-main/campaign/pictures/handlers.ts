import { z } from 'zod';
import { pictureHash } from '#shared/notebook.ts';
import type { FileResult } from '#shared/protocol.ts';
import type { Work } from '#shared/work.ts';
import { query, task } from '../endpoint.ts';
import { normalisePicture, type PictureCopies } from './normalise.ts';
import { missingPicture, pictureCopy, storePicture } from './pictures.ts';

function* adding(bytes: Uint8Array, signal: AbortSignal): Work<PictureCopies> {
  yield { doing: 'Adding the picture' };
  return yield* normalisePicture(bytes, signal);
}

export const pictureHandlers = {
  'pictures/add': task({
    summary: 'Stores a PNG, JPEG or WebP picture, given in base64, and returns its hash.',
    input: z.strictObject({ data: z.string() }),
    async run(file, { data }, writer, job) {
      const copies = await job.run(adding(Buffer.from(data, 'base64'), job.signal));
      return writer.outsideHistory(() => storePicture(file, copies));
    },
  }),

  'pictures/get': query({
    summary: 'Returns a stored picture as a file.',
    input: z.strictObject({
      hash: pictureHash,
      size: z.enum(['full', 'print', 'thumbnail']).default('full'),
    }),
    run(file, { hash, size }): FileResult {
      const { mime, bytes } = pictureCopy(file, hash, size) ?? missingPicture();
      return { fileName: `${hash}.${mime.replace('image/', '')}`, mime, bytes };
    },
  }),
};
