import { randomUUID } from 'node:crypto';
import seedrandom from 'seedrandom';
import { z } from 'zod';
import { id } from '#shared/fields.ts';
import type { Random } from '#main/rules/random.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { table } from '#main/store/table.ts';

const state = z.object({ c: z.number(), s0: z.number(), s1: z.number(), s2: z.number() });

/** One row: the campaign's dice. */
const generator = table('generator', 'dice generator', z.object({ id, seed: z.string(), state }));

/** Starts the campaign's dice afresh. The same seed gives the same rolls. */
export function seedDice(file: CampaignFile, seed: string = randomUUID()): void {
  const fresh = { seed, state: seedrandom.alea(seed, { state: true }).state() };
  const [row] = generator.all(file);
  if (row) generator.update(file, row.id, fresh);
  else generator.insert(file, fresh);
}

/** Lends out the campaign's dice and saves where they got to, so that an undo takes the roll back too. */
export function withDice<T>(file: CampaignFile, roll: (random: Random) => T): T {
  const [row] = generator.all(file);
  if (!row) throw new Error('The campaign has no dice generator.');
  const random = seedrandom.alea('', { state: row.state });
  const result = roll(random);
  generator.update(file, row.id, { state: random.state() });
  return result;
}

export function diceSeed(file: CampaignFile): string {
  return generator.all(file)[0]?.seed ?? '';
}
