import { app, dialog, shell, type BrowserWindow } from 'electron';
import { mkdtemp, writeFile } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { z } from 'zod';
import type { PathWanted } from '#shared/desktop.ts';
import type { FileResult } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { listFolder, usualFolder } from '#main/api/app/folders.ts';
import { failure } from '#main/api/failure.ts';
import { preference } from '#main/files/preference.ts';

/** Native dialogs forget their folder. */
const saveFolder = preference('save-folder', z.string().nullable(), null);

export function showFailure(error: unknown): void {
  dialog.showErrorBox('Muster', failure(error).error);
}

export async function choosePath(window: BrowserWindow, wanted: PathWanted): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: listFolder(usualFolder()).folder,
    ...(wanted === 'folder'
      ? { properties: ['openDirectory', 'createDirectory'] }
      : { properties: ['openFile'], filters: [{ name: 'Muster campaign', extensions: ['muster'] }] }),
  });
  return filePaths[0] ?? null;
}

export async function saveFile(window: BrowserWindow, { fileName, bytes }: FileResult): Promise<boolean> {
  const ending = extname(fileName).slice(1);
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(saveFolder.get() ?? app.getPath('documents'), basename(fileName)),
    // Without a filter, Windows drops the ending from a name that the GM retypes.
    filters: [{ name: `${ending.toUpperCase()} file`, extensions: [ending] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (!filePath) return false;
  await writeFile(filePath, bytes);
  saveFolder.set(dirname(filePath));
  return true;
}

/** Electron's own PDF viewer is unreliable, so the system's prints it. The ending keeps anything else from running. */
export async function openForPrinting({ fileName, bytes }: FileResult): Promise<boolean> {
  const path = join(await mkdtemp(join(app.getPath('temp'), 'muster-')), `${basename(fileName, '.pdf')}.pdf`);
  await writeFile(path, bytes);
  const problem = await shell.openPath(path);
  if (problem) throw new Refusal(`No program opened the PDF (${problem}). Save it and print it from there.`);
  return true;
}
