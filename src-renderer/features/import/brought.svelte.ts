import type { InputOf } from '#main/api/table.ts';
import { checkSize, isOverLimit, isWanted, PASTED } from '#shared/import.ts';
import { comparePaths } from '#shared/names.ts';
import { sumOf } from '#shared/numbers.ts';
import { go } from '#renderer/app/route.svelte.ts';
import { base64Of } from '#renderer/ui/base64.ts';
import { askForText } from '#renderer/ui/question.svelte.ts';
import { toast } from '#renderer/ui/toasts.svelte.ts';

export interface Chosen {
  file: File;
  /** Inside the folder that was chosen, if one was. */
  within?: string;
}

export type Brought = Required<Pick<InputOf<'import/run'>, 'files' | 'exports'>>;

let waiting = $state.raw<Brought | null>(null);

/** The files that are waiting to be imported. */
export const brought = {
  get waiting(): Brought | null {
    return waiting;
  },
  clear(): void {
    waiting = null;
  },
};

function preview(brought: Brought): void {
  waiting = brought;
  if (!location.hash.startsWith('#/import')) go('#/import');
}

/** A page is never told where a file is, so the GM is asked. */
async function bringLargeExport({ name }: File): Promise<void> {
  const path = await askForText({
    title: 'Where is that file?',
    message: `${name} is over 100 MB. If Muster exported it, it can be read straight from the disk.`,
    label: 'The file’s full path',
    key: ['large-export', name],
    confirm: 'Preview',
  });
  // Windows copies a path with quotation marks around it.
  if (path !== undefined) preview({ files: [], exports: [path.trim().replace(/^"(.*)"$/, '$1')] });
}

/** Shows the preview of some files. Any that are too large are refused before they are read. */
export async function bring(chosen: Chosen[]): Promise<void> {
  const wanted = chosen.filter(({ within }) => within === undefined || isWanted(within));
  const only = wanted.length === 1 ? wanted[0]?.file : undefined;
  if (only && /\.json$/i.test(only.name) && isOverLimit(only.size)) return bringLargeExport(only);
  try {
    if (wanted.length === 0) throw new Error('There is nothing in that folder that Muster can import.');
    for (const { file } of wanted) checkSize(file.name, file.size);
    checkSize(
      'All of this together',
      sumOf(wanted, ({ file }) => file.size),
    );
    const read = wanted.map(async ({ file, within }) => ({
      path: within ?? file.name,
      data: await base64Of(file),
      inFolder: within !== undefined,
    }));
    preview({ files: (await Promise.all(read)).sort((a, b) => comparePaths(a.path, b.path)), exports: [] });
  } catch (error) {
    toast((error as Error).message, { problem: true });
  }
}

export function bringText(text: string): Promise<void> {
  return bring([{ file: new File([text], PASTED) }]);
}

async function filesUnder(entry: FileSystemEntry): Promise<Chosen[]> {
  if (entry.isFile) {
    const file = await new Promise<File>((resolve, reject) =>
      (entry as FileSystemFileEntry).file(resolve, reject),
    );
    return [{ file, within: entry.fullPath.replace(/^\/[^/]*\//, '') }];
  }
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const found: Chosen[][] = [];
  // A folder is listed a hundred entries at a time.
  for (;;) {
    const batch = await new Promise<FileSystemEntry[]>((resolve, reject) =>
      reader.readEntries(resolve, reject),
    );
    if (batch.length === 0) return found.flat();
    found.push(...(await Promise.all(batch.filter(({ name }) => !name.startsWith('.')).map(filesUnder))));
  }
}

export async function bringDropped(items: DataTransferItem[]): Promise<void> {
  const each = items.map(async (item) => {
    const [entry, file] = [item.webkitGetAsEntry(), item.getAsFile()];
    return entry?.isDirectory ? filesUnder(entry) : file ? [{ file }] : [];
  });
  await bring((await Promise.all(each)).flat());
}
