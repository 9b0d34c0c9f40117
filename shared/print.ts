import { z } from 'zod';

export const paperSchema = z.enum(['a4', 'letter']);
export type Paper = z.infer<typeof paperSchema>;

const LETTER_REGIONS = new Set('US CA MX PR PH CL CO VE CR GT NI PA SV BZ'.split(' '));

/** The paper that printers hold where that locale is spoken; with none given, on this machine. */
export function paperFor(locale = new Intl.DateTimeFormat().resolvedOptions().locale): Paper {
  return LETTER_REGIONS.has(new Intl.Locale(locale).maximize().region ?? '') ? 'letter' : 'a4';
}
