// npm run laws [-- STEPS [GAME [SEED]]]
import { randomInt } from 'node:crypto';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { games } from '#main/rules/games/index.ts';
import { gameIn } from '#test/laws/games.ts';
import { Breach } from '#test/laws/gm.ts';
import { playLaws } from '#test/laws/sequences.ts';

const [steps = 100_000, gameId = 'all', seed = randomInt(2 ** 30)] = process.argv.slice(2);
const chosen = games.map(({ id }) => id).filter((id) => [id, 'all'].includes(gameId));
if (chosen.length === 0 || !(Number(steps) > 0) || !Number.isInteger(Number(seed))) {
  console.error(`npm run laws -- [STEPS] [${games.map(({ id }) => id).join('|')}|all] [SEED]`);
  process.exit(2);
}

const folder = mkdtempSync(join(tmpdir(), 'muster-laws-'));
process.env.MUSTER_HOME = folder;
console.log(`The seed is ${seed}.`);
try {
  for (const id of chosen) {
    const [tally, began] = [{ steps: 0, played: new Set() }, performance.now()];
    await playLaws(await gameIn(folder, id), { seed: Number(seed), steps: Number(steps), tally });
    const seconds = Math.round((performance.now() - began) / 1000);
    console.log(
      `${id}: ${tally.steps} steps of ${tally.played.size} commands broke no law, in ${seconds} s.`,
    );
  }
} catch (error) {
  if (!(error instanceof Breach)) throw error;
  console.error(error.message);
  process.exitCode = 1;
} finally {
  rmSync(folder, { recursive: true });
}
