import type { Id } from '#shared/fields.ts';
import type { Forecast } from '#shared/forecast.ts';
import type { OptionValues, PrintOption, SubjectId } from '#shared/print.ts';
import type { Work } from '#shared/work.ts';
import type { CampaignFile } from '#main/store/campaign-file.ts';
import type { PrintDocument } from './layout/blocks.ts';

/** Something that can be ticked for printing. A kind may add fields of its own, such as the record. */
export interface Subject {
  id: SubjectId;
  name: string;
  /** Other names that the command line may ask for it by. */
  aliases?: string[];
  detail?: string;
  /** Printed only when it is asked for, as an NPC's sheet is. */
  extra?: boolean;
  /** Kept from players, so that it is not printed for them unasked even when there is nothing else. */
  hidden?: boolean;
}

export interface PrintJob {
  file: CampaignFile;
  /** For amounts and dates. Undefined is this machine's. */
  locale: string | undefined;
  /** A value for each of the kind's options. */
  options: OptionValues;
  /** An encounter's forecast, if it has one. */
  forecast: (encounterId: Id) => Forecast | undefined;
}

/** What a file under `documents/` exports. The Print screen and `muster print` need nothing else. */
export interface DocumentKind<Chosen extends Subject = Subject> {
  name: string;
  /** One line for the Print screen. */
  summary: string;
  group: 'For players' | 'Cards and forms' | 'Session zero' | 'For the GM';
  options?: Record<string, PrintOption>;
  /** For a kind that has an edition for the GM and one for players. Otherwise its group says which it is. */
  isForGm?(options: OptionValues): boolean;
  /** Whether this campaign's game has any use for it. */
  offered?(file: CampaignFile): boolean;
  /** Left out when there is nothing to choose. `none` says what to do when the list is empty. */
  subjects?: { none: string; list(file: CampaignFile): Chosen[] };
  /** All that a subject's pages say, so that those which changed since they were printed can be told. */
  state?(file: CampaignFile, subject: Chosen): unknown;
  /** For a kind that holds other kinds' pages: notes that those were printed. */
  printed?(job: Pick<PrintJob, 'file' | 'options'>, chosen: Chosen[]): void;
  /** A kind that can run to hundreds of pages gives work, so that it can be cancelled. */
  build(job: PrintJob, chosen: Chosen[]): PrintDocument | Work<PrintDocument>;
}

export function documentKind<Chosen extends Subject>(kind: DocumentKind<Chosen>): DocumentKind {
  return kind;
}

export function isForGm(kind: DocumentKind, options: OptionValues): boolean {
  return kind.isForGm?.(options) ?? kind.group === 'For the GM';
}
