// npm run crash [-- ROUNDS]
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crashRepeatedly } from '#test/support/crash.ts';

const folder = mkdtempSync(join(tmpdir(), 'muster-crash-'));
process.env.MUSTER_HOME = folder;
console.log(`Working in ${folder}, which is kept if anything is lost.`);
const tally = await crashRepeatedly(
  join(folder, 'crash.muster'),
  Number(process.argv[2] ?? 1000),
  Math.random,
);
console.log('Nothing was lost.', tally);
rmSync(folder, { recursive: true });
