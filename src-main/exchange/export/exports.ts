import { safeFileName } from '#shared/file-name.ts';
import { withoutSecrets } from '#shared/markdown/parse.ts';
import type { FileResult } from '#shared/protocol.ts';
import type { Work } from '#shared/work.ts';
import { campaignGame, campaignName } from '#main/campaign/settings/setting.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import { campaignFile } from '../own-files/campaign.ts';
import { jsonFile } from '../own-files/envelope.ts';
import { packedPictures } from '../own-files/pictures.ts';
import { gmPages } from './gm-pages.ts';
import type { ExportRequest } from './request.ts';
import { playersEdition, playersPages } from './players-edition.ts';
import { spreadsheetsOf } from './spreadsheets.ts';
import { vaultOf, type Folder } from './vault.ts';
import { zipOf } from './zip.ts';

function* playersFile(file: CampaignFile): Work<FileResult> {
  const edition = yield* playersEdition(file);
  const contents = { ...edition, pictures: packedPictures(file, edition) };
  return jsonFile(`${edition.name} for players`, 'json', {
    format: 'muster-players',
    version: 1,
    game: campaignGame.get(file),
    ...contents,
  });
}

/** JSON is one file, and the others a folder. */
export function* exportOf(file: CampaignFile, { as, players }: ExportRequest): Work<FileResult | Folder> {
  if (as === 'json') return yield* players ? playersFile(file) : campaignFile(file);
  if (as === 'csv') return spreadsheetsOf(file, players);
  return yield* vaultOf(file, yield* players ? playersPages(file) : gmPages(file));
}

/** An export as one file, which every host can save: a folder goes in a zip. */
export function* exportFile(file: CampaignFile, request: ExportRequest): Work<FileResult> {
  const made = yield* exportOf(file, request);
  if (!(made instanceof Map)) return made;
  const title = safeFileName(withoutSecrets(campaignName.get(file)));
  const name = `${title} ${request.as === 'csv' ? 'spreadsheets' : 'notes'}${request.players ? ' for players' : ''}`;
  return { fileName: `${name}.zip`, mime: 'application/zip', bytes: yield* zipOf(name, made) };
}
