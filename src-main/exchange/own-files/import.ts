import { Refusal } from '#shared/refusal.ts';
import type { Found, ImportJob, SourceFile } from '../importer.ts';
import { readCampaign } from './campaign.ts';
import { readCharacter } from './character.ts';
import { readEnvelope } from './envelope.ts';
import { readPack } from './pack.ts';

function read(source: SourceFile, job: ImportJob): Found[] | Promise<Found[]> {
  const { path } = source;
  const envelope = readEnvelope(source);
  switch (envelope.format) {
    case 'muster-campaign':
      return readCampaign(job.file, path, envelope);
    case 'muster-character':
      return readCharacter(job, path, envelope);
    case 'muster-pack':
      return readPack(job, path, envelope);
    case 'muster-players':
      throw new Refusal(`${path} is a players’ edition, which is only for reading. Import the GM’s edition.`);
  }
}

export async function importOwnFiles(files: SourceFile[], job: ImportJob): Promise<Found[]> {
  const found: Found[][] = [];
  for (const source of files) found.push(await read(source, job));
  return found.flat();
}
