import { deflateSync, inflateSync } from 'node:zlib';
import { z } from 'zod';
import { FIGHT_UPGRADES } from '#main/store/migrations/fights.ts';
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

/** The first release wrote no version. */
const versioned = z.looseObject({ version: z.int().min(1).default(1) });

const VERSION = FIGHT_UPGRADES.length + 1;

/** A fight is mostly the same few profiles, so it packs to a tenth of its size or less. */
export function pack(fight: Fight): string {
  return deflateSync(JSON.stringify({ ...fight, version: VERSION })).toString('base64');
}

function bounded(key: string, value: unknown): unknown {
  if (key === 'dice' && typeof value === 'number' && value > MOST_DICE)
    throw new RangeError('Too many dice.');
  return value;
}

function undamaged<Value>(read: () => Value): Value {
  try {
    return read();
  } catch {
    throw new Refusal(
      'The saved state of this fight is damaged. Undo its last step, or abandon it and start again.',
    );
  }
}

/** Brings a fight of any earlier version up to date. The text comes from the file, which anyone may have written. */
export function unpack(packed: string, gameId: string): Fight {
  const { version, ...fight } = undamaged(() => {
    const text = inflateSync(Buffer.from(packed, 'base64'), { maxOutputLength: MOST_BYTES }).toString();
    return versioned.parse(JSON.parse(text, bounded));
  });
  if (version > VERSION)
    throw new Refusal('This fight was saved by a newer Muster. Update Muster to play it.');
  return undamaged(() => {
    for (const upgrades of FIGHT_UPGRADES.slice(version - 1)) upgrades[gameId]?.(fight);
    fightSchema.parse(fight);
    return fight as unknown as Fight;
  });
}
