import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { writeDemo } from './demos.ts';

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'muster-test-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

/** A real campaign file with pinned dice. `call` goes through the API, and rejects with any refusal. */
export async function newCampaign(gameId, { demo = false, ...options } = {}) {
  const path = join(scratchFolder(), 'test.muster');
  const workspace = new Workspace();
  onTestFinished(() => workspace.show(null));
  const call = (name, input = {}) => callApi(workspace, name, input);
  if (demo) await writeDemo(path, gameId).then(() => call('app/open', { path }));
  else await call('app/create', { path, gameId, seed: 'test', ...options });
  return { call, workspace, path };
}

/** Every row that undo is responsible for, to compare two states of a campaign. */
export function contentsOf({ file }) {
  const tables = file.all(
    `SELECT name FROM sqlite_schema WHERE type = 'table' AND name NOT GLOB '_*' AND name NOT GLOB 'sqlite_*'`,
  );
  return Object.fromEntries(tables.map(({ name }) => [name, file.all(`SELECT * FROM ${name} ORDER BY id`)]));
}
