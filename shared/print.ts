import { z } from 'zod';

export const paperSchema = z.enum(['a4', 'letter']);
export type Paper = z.infer<typeof paperSchema>;

const LETTER_REGIONS = new Set('US CA MX PR PH CL CO VE CR GT NI PA SV BZ'.split(' '));

/** The paper that printers hold where that locale is spoken; with none given, on this machine. */
export function paperFor(locale = new Intl.DateTimeFormat().resolvedOptions().locale): Paper {
  return LETTER_REGIONS.has(new Intl.Locale(locale).maximize().region ?? '') ? 'letter' : 'a4';
}

/** A record's id, or the id of something in the game's content. */
export const subjectId = z.union([z.int(), z.string()]);
export type SubjectId = z.infer<typeof subjectId>;

/** A tick box, or one of several `choices`. */
export interface PrintOption {
  name: string;
  default: boolean | string;
  choices?: { id: string; name: string }[];
}

export const optionValues = z.record(z.string(), z.union([z.boolean(), z.string()]));
export type OptionValues = z.infer<typeof optionValues>;
