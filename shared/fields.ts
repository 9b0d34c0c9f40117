import { z } from 'zod';

/** A record's id. One sequence numbers every record in a campaign, so ids also give order of creation. */
export const id = z.int().positive();
export type Id = z.infer<typeof id>;

/** The stable id of something in a game's content, such as `small-arms`. Never made from a display name. */
export const key = z.string().regex(/^[a-z0-9][a-zA-Z0-9-]{0,79}$/, 'must be an id such as "small-arms"');

const LINE_LIMIT = 500;

export const line = z.string().max(LINE_LIMIT, 'is longer than the limit of 500 characters');
export const name = line.trim().min(1, 'cannot be empty');

/** A name with something added, and still within the limit. */
export function withEnding(original: string, ending: string): string {
  return original.slice(0, LINE_LIMIT - ending.length).toWellFormed() + ending;
}

/** What a duplicate is called. */
export function copyName(original: string): string {
  return withEnding(original, ' (copy)');
}

export const PROSE_BYTES = 5_000_000;
export const TOO_LONG = 'is longer than the limit of 5 MB';
/** Markdown. Files hold texts of this many characters, so the bytes are counted only as a table is written. */
export const prose = z.string().max(PROSE_BYTES, TOO_LONG);

/** A calendar day, `2027-01-16`. */
export const day = z.iso.date('must be a date such as 2027-01-16');

export const AMOUNT_LIMIT = 1e12;
/** Points, or money in hundredths. Bounded so that no sum of amounts can lose precision. */
export const amount = z.int().min(-AMOUNT_LIMIT).max(AMOUNT_LIMIT);

/** The GM's reason for going ahead although a rule says no. */
export const override = name.optional();

/** The day that a moment falls on where the GM is. */
export function dayOf(moment: Date): string {
  return new Date(moment.getTime() - moment.getTimezoneOffset() * 60_000).toISOString().slice(0, 10);
}
