import { Refusal } from '#shared/refusal.ts';
import type { Work } from '#shared/work.ts';
import type { Found, ImportJob, SourceFile } from '../importer.ts';
import { readCampaign } from './campaign.ts';
import { readCharacter } from './character.ts';
import { readEnvelope } from './envelope.ts';
import { readPack } from './pack.ts';

function* read(source: SourceFile, job: ImportJob): Work<Found[]> {
  const { path } = source;
  const envelope = readEnvelope(source);
  switch (envelope.format) {
    case 'muster-campaign':
      return yield* readCampaign(job, path, envelope);
    case 'muster-character':
      return yield* readCharacter(job, path, envelope);
    case 'muster-pack':
      return readPack(job, path, envelope);
    case 'muster-players':
      throw new Refusal(`${path} is a players’ edition, which is only for reading. Import the GM’s edition.`);
  }
}

export function* importOwnFiles(files: SourceFile[], job: ImportJob): Work<Found[]> {
  const found: Found[][] = [];
  for (const source of files) found.push(yield* read(source, job));
  return found.flat();
}
