import { z } from 'zod';
import type { Reply } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { explainFault } from '#main/store/faults.ts';
import { Unshown } from './showing.ts';

function describeIssue(issue: z.core.$ZodIssue): string {
  const { path, message } = issue;
  const field = path.length > 0 ? `"${path.join('.')}"` : 'The input';
  // Our own messages continue a sentence; zod's begin one.
  if (/^[a-z]/.test(message)) return `${field} ${message}.`;
  const isNumber = 'origin' in issue && ['number', 'int'].includes(issue.origin ?? '');
  if (isNumber && issue.code === 'too_big' && issue.inclusive)
    return `${field} cannot be more than ${issue.maximum.toLocaleString('en')}.`;
  if (isNumber && issue.code === 'too_small' && issue.inclusive)
    return `${field} cannot be less than ${issue.minimum.toLocaleString('en')}.`;
  return `${field} is not right (${message}).`;
}

/** Turns whatever was thrown into one plain sentence. */
export function failure(error: unknown): Extract<Reply, { ok: false }> {
  if (error instanceof Unshown) return { ok: false, error: error.message, kind: error.kind, ...error.toShow };
  if (error instanceof Refusal) return { ok: false, error: error.message, kind: error.kind };
  if (error instanceof z.ZodError && error.issues[0]) {
    return { ok: false, error: describeIssue(error.issues[0]), kind: 'input' };
  }
  const fault = explainFault(error);
  if (fault) return { ok: false, error: fault, kind: 'fault' };
  const cause = error instanceof Error ? error.message : String(error);
  return { ok: false, error: `Muster could not do that, and changed nothing: ${cause}`, kind: 'fault' };
}
