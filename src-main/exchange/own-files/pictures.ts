import { z } from 'zod';
import { pictureHash } from '#shared/notebook.ts';
import { Refusal } from '#shared/refusal.ts';
import { eachOf, type Work } from '#shared/work.ts';
import { normalisePicture, type PictureCopies, type PictureCopy } from '#main/campaign/pictures/normalise.ts';
import { hashOf, pictureCopy } from '#main/campaign/pictures/pictures.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';

/** Each picture in base64, by its hash. */
export const picturesSchema = z.record(pictureHash, z.string()).default({});

/** The pictures that a text names anywhere, by hash. Those that only undone changes used are left behind. */
export function picturesIn(file: CampaignFile, text: string): Map<string, PictureCopy> {
  const hashes = [...new Set(text.match(/[0-9a-f]{32,}/g))].filter(({ length }) => length === 32);
  return new Map(
    hashes.flatMap((hash) => {
      const copy = pictureCopy(file, hash, 'full');
      return copy ? [[hash, copy] as const] : [];
    }),
  );
}

export function packedPictures(file: CampaignFile, records: unknown): Record<string, string> {
  const pictures = [...picturesIn(file, JSON.stringify(records))];
  return Object.fromEntries(
    pictures.map(([hash, { bytes }]) => [hash, Buffer.from(bytes).toString('base64')]),
  );
}

/** Makes the smaller copies afresh. The picture itself stays byte for byte, since records know it by its hash. */
export function unpackedPictures(
  path: string,
  packed: Record<string, string>,
  signal: AbortSignal,
): Work<PictureCopies[]> {
  return eachOf(
    'Reading the pictures',
    Object.entries(packed),
    function* ([hash, data]): Work<PictureCopies> {
      const bytes = Buffer.from(data, 'base64');
      try {
        const copies = yield* normalisePicture(bytes, signal, { asItIs: true });
        if (hashOf(copies) === hash) return copies;
      } catch (error) {
        if (!(error instanceof Refusal)) throw error;
      }
      throw new Refusal(`${path}: "pictures.${hash}" is damaged.`);
    },
  );
}
