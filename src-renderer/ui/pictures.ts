import type { PictureSize } from '#main/campaign/pictures/normalise.ts';
import { run } from '../api/run.svelte.ts';
import { host } from '../host/index.ts';
import { base64Of } from './base64.ts';

export function pictureUrl(hash: string, size: PictureSize = 'print'): string {
  return host.urlOf({ name: 'pictures/get', input: { hash, size } });
}

/** Stores a picture in the campaign and gives its hash. A refusal is shown, and gives undefined. */
export async function addPicture(file: File): Promise<string | undefined> {
  const picture = await run('pictures/add', { data: await base64Of(file) });
  return picture?.hash;
}

/** Opens the system's file dialog. Gives undefined if the GM cancels. */
export function choosePicture(): Promise<File | undefined> {
  return new Promise((resolve) => {
    const input = document.createElement('input');
    input.type = 'file';
    input.accept = 'image/png,image/jpeg,image/webp';
    input.onchange = input.oncancel = () => resolve(input.files?.[0]);
    input.click();
  });
}
