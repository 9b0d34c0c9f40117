import { createHash } from 'node:crypto';
import { Refusal } from '#shared/refusal.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { PictureCopies, PictureCopy, PictureSize } from './normalise.ts';

export interface Picture {
  hash: string;
  width: number;
  height: number;
}

export function hashOf({ full }: PictureCopies): string {
  return createHash('sha256').update(full.bytes).digest('hex').slice(0, 32);
}

/** Pictures never change and are outside history, so undoing whatever used one loses nothing. */
export function storePicture(file: CampaignFile, copies: PictureCopies): Picture {
  const hash = hashOf(copies);
  for (const [size, { mime, width, height, bytes }] of Object.entries(copies)) {
    file.run(
      'INSERT OR IGNORE INTO _pictures VALUES (?, ?, ?, ?, ?, ?)',
      hash,
      size,
      mime,
      width,
      height,
      bytes,
    );
  }
  return { hash, width: copies.full.width, height: copies.full.height };
}

export function findPicture(file: CampaignFile, hash: string): Picture | undefined {
  return file.get(`SELECT hash, width, height FROM _pictures WHERE hash = ? AND size = 'full'`, hash);
}

export function missingPicture(): never {
  throw new Refusal('That picture is not in this campaign.');
}

/** The `print` and `thumbnail` copies are always PNG or JPEG. */
export function pictureCopy(file: CampaignFile, hash: string, size: PictureSize): PictureCopy | undefined {
  const copy = file.get<PictureCopy>(
    'SELECT mime, width, height, bytes FROM _pictures WHERE hash = ? AND size = ?',
    hash,
    size,
  );
  // Copied, because pdf-lib reads a JPEG from the start of the underlying buffer.
  if (copy) return { ...copy, bytes: new Uint8Array(copy.bytes) };
  return size === 'print' ? pictureCopy(file, hash, 'full') : undefined;
}
