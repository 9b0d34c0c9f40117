import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { figureStatusSchema, sideSchema } from '#shared/fight.ts';
import { Refusal } from '#shared/refusal.ts';
import type { Fight } from '#main/rules/encounter/fight.ts';

const MOST_BYTES = 30_000_000;
/** Far more than any pool may hold, and few enough to throw or work out at once. */
const MOST_DICE = 500;

const count = z.int().min(0).max(100_000);
const amounts = z.record(z.string(), z.number());

/** What every game's fight has. The rest is the game's own. */
const fightSchema = z
  .looseObject({
    round: count,
    sides: z.array(sideSchema.loose()).min(1),
    groups: z.array(z.looseObject({ arrives: count, breaksAfter: count })),
    figures: z.array(
      z.looseObject({
        who: count,
        name: z.string(),
        origin: z.string(),
        side: count,
        status: figureStatusSchema,
        hidden: z.boolean(),
        profile: z.looseObject({ purse: amounts }),
        spent: amounts,
      }),
    ),
    agenda: z.array(z.looseObject({ kind: z.string(), who: z.int() })),
    events: z.array(z.looseObject({ kind: z.string() })),
    outcome: z.object({ winners: z.array(count), reason: z.string() }).nullable(),
  })
  .refine(({ figures, sides }) => figures.every(({ who, side }, at) => who === at && side < sides.length));

/** A fight is mostly the same few profiles, so it packs to a tenth of its size or less. */
export function pack(fight: Fight): string {
  return deflateSync(JSON.stringify(fight)).toString('base64');
}

function bounded(key: string, value: unknown): unknown {
  if (key === 'dice' && typeof value === 'number' && value > MOST_DICE)
    throw new RangeError('Too many dice.');
  return value;
}

/** The text comes from the file, which anyone may have written. */
export function unpack(packed: string): Fight {
  try {
    const text = inflateSync(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_BYTES }).toString();
    const fight: unknown = JSON.parse(text, bounded);
    fightSchema.parse(fight);
    return fight as Fight;
  } catch {
    throw new Refusal(
      'The saved state of this fight is damaged. Undo its last step, or abandon it and start again.',
    );
  }
}
