import { z } from 'zod';
import { id, name, prose } from './fields.ts';

export const outcomeSchema = z.enum(['won', 'drawn', 'lost']);
export type Outcome = z.infer<typeof outcomeSchema>;

/** One or more sessions that share a support allowance, loadouts and issued kit. */
export const missionSchema = z.object({
  id,
  name,
  briefing: prose,
  state: z.enum(['planned', 'active', 'ended']),
  outcome: outcomeSchema.nullable(),
  /** What ending it did, a line each. */
  report: z.array(z.string()),
  /** The characters who take part. */
  team: z.array(id),
  /** Those whom the GM has unticked. Anyone else who comes into play joins the team, unless this is null. */
  leftOut: z.array(id).nullable(),
  deleted: z.boolean(),
});
export type Mission = z.infer<typeof missionSchema>;
