import type Database from 'better-sqlite3';
import { Refusal } from '#shared/refusal.ts';
import { removeDraft } from '#main/files/drafts.ts';
import { CampaignFile } from './campaign-file.ts';

/** A file that must stay as it is, seen through a passing copy that is whole and of today's format. */
export class ReadOnlyCopy extends CampaignFile {
  /** Why nothing can be saved in it, and the way forward. */
  readonly reason: string;

  constructor(path: string, copy: Database.Database, reason: string) {
    super(path, copy, () => {});
    this.reason = reason;
  }

  override transaction(): never {
    throw new Refusal(this.reason);
  }

  override close(): void {
    super.close();
    removeDraft(this.db.name);
  }
}
