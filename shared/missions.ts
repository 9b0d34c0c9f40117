import { z } from 'zod';
import { id, name, prose } from './fields.ts';

/** One or more sessions that share a support allowance, loadouts and issued kit. */
export const missionSchema = z.object({
  id,
  name,
  briefing: prose,
  state: z.enum(['planned', 'active', 'ended']),
  outcome: z.enum(['won', 'drawn', 'lost']).nullable(),
  /** The characters who take part. */
  team: z.array(id),
  deleted: z.boolean(),
});
export type Mission = z.infer<typeof missionSchema>;
