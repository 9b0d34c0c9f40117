import type { ResultOf } from '#main/api/table.ts';
import { run } from '#renderer/api/run.svelte.ts';
import { base64Of } from '#renderer/ui/base64.ts';

export type ReturnedFile = ResultOf<'returnedSheets/read'> & { name: string };

/** Filled-in sheets that wait for the GM, the first of which is on screen. */
export const returned = $state<{ files: ReturnedFile[] }>({ files: [] });

export async function openReturned(files: File[]): Promise<void> {
  for (const file of files) {
    const read = await run('returnedSheets/read', { data: await base64Of(file) });
    if (read) returned.files.push({ ...read, name: file.name });
  }
}
