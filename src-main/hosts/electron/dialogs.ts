import { app, dialog, shell, type BrowserWindow } from 'electron';
import { mkdtemp } from 'node:fs/promises';
import { basename, dirname, extname, join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { z } from 'zod';
import type { PathWanted } from '#shared/desktop.ts';
import type { FileResult } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { nearestOpenFolder, usualFolder } from '#main/api/app/folders.ts';
import { failure } from '#main/api/failure.ts';
import { preference } from '#main/files/preference.ts';
import { writeOutput } from '#main/store/output.ts';

/** On Linux, opening a file may not be answered until its viewer is closed, or at all. */
const OPENING_MILLISECONDS = 1500;

/** Native dialogs forget their folder. */
const saveFolder = preference('save-folder', z.string().nullable(), null);

export function showFailure(error: unknown): void {
  dialog.showErrorBox('Muster', failure(error).error);
}

export async function choosePath(window: BrowserWindow, wanted: PathWanted): Promise<string | null> {
  const { filePaths } = await dialog.showOpenDialog(window, {
    defaultPath: nearestOpenFolder(usualFolder()),
    ...(wanted === 'folder'
      ? { properties: ['openDirectory', 'createDirectory'] }
      : { properties: ['openFile'], filters: [{ name: 'Muster campaign', extensions: ['muster'] }] }),
  });
  return filePaths[0] ?? null;
}

export async function saveFile(window: BrowserWindow, { fileName, bytes }: FileResult): Promise<boolean> {
  const ending = extname(fileName).slice(1);
  const { filePath } = await dialog.showSaveDialog(window, {
    defaultPath: join(nearestOpenFolder(saveFolder.get() ?? dirname(usualFolder())), basename(fileName)),
    // Without a filter, Windows drops the ending from a name that the GM retypes.
    filters: [{ name: `${ending.toUpperCase()} file`, extensions: [ending] }],
    properties: ['createDirectory', 'showOverwriteConfirmation'],
  });
  if (!filePath) return false;
  writeOutput(filePath, bytes);
  saveFolder.set(dirname(filePath));
  return true;
}

/** Electron's own PDF viewer is unreliable, so the system's prints it. The ending keeps anything else from running. */
export async function openForPrinting({ fileName, bytes }: FileResult): Promise<boolean> {
  const path = join(await mkdtemp(join(app.getPath('temp'), 'muster-')), `${basename(fileName, '.pdf')}.pdf`);
  writeOutput(path, bytes);
  const opening = shell
    .openPath(path)
    .then((problem) => {
      if (problem)
        throw new Refusal(`No program opened the PDF (${problem}). Save it and print it from there.`);
      return true;
    })
    .catch((error: unknown) => {
      showFailure(error);
      return false;
    });
  return Promise.race([opening, setTimeout(OPENING_MILLISECONDS, true)]);
}

/** Whether the GM would sooner close the campaign than keep typing that is not saved. */
export async function confirmLoss(window: BrowserWindow): Promise<boolean> {
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Some of your typing may not be saved.',
    detail: 'If you close the campaign now, whatever is not saved is lost.',
    buttons: ['Keep it open', 'Close anyway'],
    defaultId: 0,
    cancelId: 0,
    noLink: true,
  });
  return response === 1;
}
