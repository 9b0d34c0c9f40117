import type { Range } from '#shared/tables.ts';

/** Another table that a row leads to, by its name and, in Foundry, its id. */
export interface Link {
  name: string;
  sourceId?: string | undefined;
}

export interface RowDraft extends Range {
  text: string;
  once?: boolean;
  links?: Link[];
}

/** A random table as its source gives it. */
export interface TableDraft {
  path: string;
  line?: number;
  name: string;
  sourceId?: string | undefined;
  group?: string;
  /** Left out, they are worked out from the rows. */
  dice?: string | undefined;
  description?: string;
  rows: RowDraft[];
  kept: string[];
  problem?: string | undefined;
}
