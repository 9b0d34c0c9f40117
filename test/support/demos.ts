import { readFileSync, writeFileSync } from 'node:fs';
import { dayOf } from '#shared/fields.ts';
import { makeCampaign } from '#main/api/app/create.ts';

const played = new Map();

/** Puts a game's demo at `path`. A process plays each demo once a day, since its dates count from today, and then copies it. */
export async function writeDemo(path, gameId) {
  const key = `${gameId} ${dayOf(new Date())}`;
  if (played.has(key)) return writeFileSync(path, played.get(key), { flag: 'wx' });
  await makeCampaign(path, { name: 'test', gameId, demo: true });
  played.set(key, readFileSync(path));
}
