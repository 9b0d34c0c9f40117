import { z } from 'zod';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Id } from '#shared/fields.ts';
import { setting } from '../../settings/setting.ts';

/** Books that can be read, but may be wrong. Only the GM can say. */
export interface Doubt {
  /** What was found, and how to put it right. */
  text: string;
  /** The records that it is about. */
  rowIds: Id[];
  /** The screen to put it right on. */
  route: string;
  /** A share that can be settled at one press. */
  share?: { awardId: Id; characterId: Id };
}

const firstFormatEnd = setting('firstFormatEnd', z.int().default(0));

/** The last id that was given out under the first format, whose Muster could miscount. Zero if it gave out none. */
export function lastOldId(file: CampaignFile): Id {
  return firstFormatEnd.get(file);
}
