import { z } from 'zod';

export const exportRequestSchema = z.strictObject({
  as: z.enum(['json', 'markdown', 'csv']),
  /** Only what the party may see. */
  players: z.boolean().default(false),
});
export type ExportRequest = z.infer<typeof exportRequestSchema>;
