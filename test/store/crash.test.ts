import { join } from 'node:path';
import seedrandom from 'seedrandom';
import { expect, test } from 'vitest';
import { scratchFolder } from '#test/support/campaign.ts';
import { crashRepeatedly } from '#test/support/crash.ts';

test('killing the process during writes loses no acknowledged command and leaves no half of one', async () => {
  const path = join(scratchFolder(), 'crash.muster');
  await expect(crashRepeatedly(path, { rounds: 5, random: seedrandom.alea('crash') })).resolves.toMatchObject(
    { rounds: 5 },
  );
});
