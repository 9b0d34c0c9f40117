// Keeps every kind of file as this version of the format writes it, for each later version to prove that it opens.
import { existsSync, mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { gzipSync } from 'node:zlib';
import { callApi } from '#main/api/dispatch.ts';
import { Workspace } from '#main/api/workspace.ts';
import { packagePath } from '#main/files/resources.ts';
import { games } from '#main/rules/games/index.ts';
import { FORMAT } from '#main/store/format.ts';
import { filledInSheet, liveIn, readingOf, standingOf } from '#test/support/lived-in.ts';

const scratch = mkdtempSync(join(tmpdir(), 'muster-freeze-'));
process.env.MUSTER_HOME = scratch;

async function filesOf(gameId) {
  const path = join(scratch, `${gameId}.muster`);
  const workspace = new Workspace();
  const call = (name, input = {}) => callApi(workspace, name, input);
  await call('app/create', { path, gameId, demo: true });
  const { heroId, encounterId } = await liveIn(call);
  const hero = await standingOf(call, heroId);
  const files = {
    'reading.json': JSON.stringify({ heroId, hero, encounterId, reading: await readingOf(call) }),
    'export.json': (await call('export/campaign', { as: 'json' })).bytes,
    'pack.json': (await call('export/pack', { name: 'House pack' })).bytes,
    'character.json': (await call('export/character', { id: heroId })).bytes,
    'sheet.pdf': await filledInSheet(call, heroId),
  };
  workspace.show(null);
  return { ...files, 'campaign.muster': readFileSync(path) };
}

for (const { id } of games) {
  const folder = packagePath(`test/fixtures/format-${FORMAT.length}/${id}`);
  if (existsSync(folder)) throw new Error(`${folder} is frozen. A change to the tables needs a new version.`);
  const files = await filesOf(id);
  mkdirSync(folder, { recursive: true });
  for (const [name, bytes] of Object.entries(files))
    writeFileSync(join(folder, `${name}.gz`), gzipSync(bytes));
  console.log(`Froze ${folder}`);
}
rmSync(scratch, { recursive: true });
