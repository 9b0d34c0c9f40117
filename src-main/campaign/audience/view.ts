import type { Prose } from '#shared/markdown/tree.ts';
import type { Audience } from '#shared/records.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';

/** What a view cleans its text with. */
export interface Lens {
  file: CampaignFile;
  audience: Audience;
  /** For a name or another field that is not Markdown. */
  line(text: string): string;
  /** The same for every text in a value that a game words, where any homebrew name may turn up. */
  lines<Value>(value: Value): Value;
  prose(text: string): Prose;
}

/** What players may see of one kind of record. */
export interface View<Row, Fields> {
  isKnown(record: Row, audience: Audience): boolean;
  /** Names each field that may be seen. Never spread the record, so that a new field starts out secret. */
  fields(record: Row, lens: Lens): Fields;
}

export function view<Row, Fields>(
  isKnown: (record: Row, audience: Audience) => boolean,
  fields: (record: Row, lens: Lens) => Fields,
): View<Row, Fields> {
  return { isKnown, fields };
}
