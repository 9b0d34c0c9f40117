import type { z } from 'zod';

/** What the forms call the inputs that a GM types. The API's own names mean nothing on screen. */
const CAPTIONS = new Map<PropertyKey, string>([
  ['amount', 'The amount'],
  ['code', 'The dice code'],
  ['date', 'The date'],
  ['difficulty', 'The difficulty'],
  ['faces', 'A die'],
  ['name', 'The name'],
  ['override', 'The reason'],
  ['price', 'The price'],
  ['quantity', 'The quantity'],
  ['reason', 'The reason'],
  ['rounds', 'The number of rounds'],
  ['text', 'The text'],
  ['title', 'The title'],
]);

/** The end of a sentence about a field, or null where only zod's own words say what is wrong. */
export function complaintOf(issue: z.core.$ZodIssue): string | null {
  // Our own messages continue a sentence; zod's begin one.
  if (/^[a-z]/.test(issue.message)) return issue.message;
  const isNumber = 'origin' in issue && ['number', 'int'].includes(issue.origin ?? '');
  if (isNumber && issue.code === 'too_big' && issue.inclusive)
    return `cannot be more than ${issue.maximum.toLocaleString('en')}`;
  if (isNumber && issue.code === 'too_small' && issue.inclusive)
    return `cannot be less than ${issue.minimum.toLocaleString('en')}`;
  return null;
}

/** What is wrong with an input, for someone who filled in a form and has never seen the API. */
export function formSentence(issue: z.core.$ZodIssue): string {
  const field = issue.path.findLast((part) => typeof part === 'string') ?? '';
  const isCount = issue.code === 'invalid_type' && ['number', 'int'].includes(issue.expected);
  const complaint = complaintOf(issue) ?? (isCount ? 'must be a whole number' : 'cannot be used');
  return `${CAPTIONS.get(field) ?? 'What you entered'} ${complaint}.`;
}
