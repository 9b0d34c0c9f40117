import { z } from 'zod';

/** An item's stats are either blank or whole enough to be one of the things that the game understands. */
export function blankOr(kinds: z.ZodType[], complaint: string): z.ZodType {
  return z
    .record(z.string(), z.json())
    .refine(
      (stats) => Object.keys(stats).length === 0 || kinds.some((kind) => kind.safeParse(stats).success),
      complaint,
    );
}
