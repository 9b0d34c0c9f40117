import { z } from 'zod';
import type { Reply } from '#shared/protocol.ts';
import { Refusal } from '#shared/refusal.ts';
import { explainFault } from '#main/store/faults.ts';
import { complaintOf, formSentence } from './form-wording.ts';
import { Unshown } from './showing.ts';

function describeIssue(issue: z.core.$ZodIssue): string {
  const { path, message } = issue;
  const field = path.length > 0 ? `"${path.join('.')}"` : 'The input';
  return `${field} ${complaintOf(issue) ?? `is not right (${message})`}.`;
}

/** Turns whatever was thrown into one plain sentence. */
export function failure(error: unknown): Extract<Reply, { ok: false }> {
  if (error instanceof Unshown) return { ok: false, error: error.message, kind: error.kind, ...error.toShow };
  if (error instanceof Refusal) return { ok: false, error: error.message, kind: error.kind };
  if (error instanceof z.ZodError && error.issues[0]) {
    const [issue] = error.issues;
    return { ok: false, error: describeIssue(issue), onScreen: formSentence(issue), kind: 'input' };
  }
  const fault = explainFault(error);
  if (fault) return { ok: false, error: fault, kind: 'fault' };
  const cause = error instanceof Error ? error.message : String(error);
  return { ok: false, error: `Muster could not do that, and changed nothing: ${cause}`, kind: 'fault' };
}
