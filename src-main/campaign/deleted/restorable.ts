import type { Id } from '#shared/fields.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { Table } from '#main/store/table.ts';

export interface Deletable {
  id: Id;
  deleted: boolean;
}

export interface Restorable<Row extends Deletable = Deletable> {
  rows: Table<Row>;
  nameOf(row: Row): string;
  /** Runs once the row is back. */
  after?(file: CampaignFile, row: Row): void;
}

const kinds: Restorable[] = [];

/** Lets the GM bring these rows back. Not for rows that the rules remove: a sold item must not return for free. */
export function restorable<Row extends Deletable>(kind: Restorable<Row>): void {
  kinds.push(kind);
}

export function restorableKinds(): readonly Restorable[] {
  return kinds;
}
