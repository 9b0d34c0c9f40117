import { existsSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { makeCampaign } from '#main/api/app/create.ts';
import type { Workspace } from '#main/api/workspace.ts';
import type { SourceFile } from '#main/exchange/importer.ts';
import { isOwnFile, readEnvelope } from '#main/exchange/own-files/envelope.ts';
import { withCampaign } from './with-campaign.ts';

/** Opens the campaign to import into. For a whole campaign's export it is made if need be, and kept only if filled. */
export async function withTarget<T>(
  path: string,
  sources: SourceFile[],
  dryRun: boolean | undefined,
  work: (workspace: Workspace) => Promise<T>,
): Promise<T> {
  const envelopes = existsSync(path) ? [] : sources.filter(isOwnFile).map(readEnvelope);
  const whole = envelopes.find(({ format }) => format === 'muster-campaign');
  if (!whole) return withCampaign(path, work);
  await makeCampaign(resolve(path), { name: 'Imported campaign', gameId: whole.game, demo: false });
  let filled = false;
  try {
    const result = await withCampaign(path, work);
    filled = !dryRun;
    return result;
  } finally {
    if (!filled) rmSync(path);
  }
}
