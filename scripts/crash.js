// npm run crash [-- ROUNDS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crashRepeatedly } from '#test/support/crash.ts';
import { build } from './set-up.js';

build();
const folder = mkdtempSync(join(tmpdir(), 'muster-crash-'));
process.env.MUSTER_HOME = folder;
console.log(`Working in ${folder}, which is kept if anything is lost.`);
const tally = await crashRepeatedly(join(folder, 'crash.muster'), {
  rounds: Number(process.argv[2] ?? 1000),
  random: Math.random,
  program: 'bin/muster.js',
});
console.log('Nothing was lost.', tally);
rmSync(folder, { recursive: true });
